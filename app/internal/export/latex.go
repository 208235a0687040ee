package export

import (
	"fmt"
	"strings"
	"unicode"
)

// latexSigns are the characters that LaTeX writes by a command.
var latexSigns = map[rune]string{
	'\\': `\textbackslash{}`, '{': `\{`, '}': `\}`, '$': `\$`, '&': `\&`, '#': `\#`, '%': `\%{}`, '_': `\_`,
	'^': `\textasciicircum{}`, '~': `\textasciitilde{}`, '<': `\textless{}`, '>': `\textgreater{}`, '|': `\textbar{}`,
	'"': `\texttt{\char34}`, '`': `\textasciigrave{}`,
	'=': "{=}", // so that a name cannot pass for a picture's link
	'–': "{--}", '—': "{---}", '‘': "{`}", '’': "{'}", '“': "{``}", '”': "{''}", '…': `\ldots{}`, '\u00a0': "~",
	'♔': "K", '♕': "Q", '♖': "R", '♗': "B", '♘': "N", '♙': "P",
	'♚': `\textbf{K}`, '♛': `\textbf{Q}`, '♜': `\textbf{R}`, '♝': `\textbf{B}`, '♞': `\textbf{N}`, '♟': `\textbf{P}`,
}

// mathSigns are those that it writes in mathematics.
var mathSigns = map[rune]string{
	'≥': `\geq`, '≤': `\leq`, '≠': `\neq`, '≈': `\approx`, '±': `\pm`, '×': `\times`, '·': `\cdot`, '−': `-`, '∞': `\infty`,
	'→': `\rightarrow`, '←': `\leftarrow`, '∈': `\in`, '…': `\cdots`, '√': `\surd`, '★': `\star`,
	'α': `\alpha`, 'β': `\beta`, 'γ': `\gamma`, 'δ': `\delta`, 'ε': `\varepsilon`, 'θ': `\theta`, 'λ': `\lambda`, 'μ': `\mu`,
	'π': `\pi`, 'σ': `\sigma`, 'τ': `\tau`, 'φ': `\varphi`, 'ω': `\omega`, 'Δ': `\Delta`, 'Σ': `\Sigma`, 'Ω': `\Omega`,
}

const (
	// The Latin letters that LaTeX's default font encoding lacks: those that T1 has, and those that it lacks too.
	onlyInT1 = "«»‹›„‚ÐðÞþĄąĐđĘęĮįŊŋŲųǪǫ˛"
	notInT1  = "ĦħĸĿŀŉŦŧſ"
)

// anyCharacter prints a character if the document can set it, and else its number.
// It defines no macro, since a Beamer frame cannot hold a macro's parameters.
const anyCharacter = `{\ifdefined\Umathcode %[1]c\else\ifcsname u8:\detokenize{%[1]c}\endcsname %[1]c\else\tiny[U+%04[1]X]\fi\fi}`

// LaTeXText makes every character of text stand for itself, in pdflatex too.
func LaTeXText(text string) string {
	var out strings.Builder
	var previous rune
	for _, r := range printable(text) {
		if r == previous && (r == '-' || r == '\'') {
			out.WriteString("{}") // or the two would become a dash or a quotation mark
		}
		out.WriteString(latexCharacter(r))
		previous = r
	}
	return out.String()
}

func latexCharacter(r rune) string {
	latinLetter := r <= 'ſ' && unicode.IsLetter(r) && !strings.ContainsRune(notInT1, r)
	switch {
	case latexSigns[r] != "":
		return latexSigns[r]
	case mathSigns[r] != "":
		return "$" + mathSigns[r] + "$"
	case strings.ContainsRune(onlyInT1, r):
		return fmt.Sprintf(`{\fontencoding{T1}\selectfont %c}`, r)
	case r <= '~', latinLetter:
		return string(r)
	}
	return fmt.Sprintf(anyCharacter, r)
}

// LaTeXDocument makes a body that uses TikZ into a file that pdflatex compiles.
func LaTeXDocument(comment, body string) string {
	return "% " + comment + `
\documentclass{article}
\usepackage[margin=2cm]{geometry}
\usepackage{tikz}
\setlength{\parindent}{0pt}
\begin{document}
\raggedright
` + body + "\\end{document}\n"
}

// latexMath writes the working's mathematics. A long number may break across lines.
func latexMath(math string) string {
	const longestRun = 30
	var out strings.Builder
	digits := 0
	for _, r := range math {
		if unicode.IsDigit(r) {
			digits++
		} else {
			digits = 0
		}
		if digits > 1 && digits%longestRun == 1 {
			out.WriteString(`\allowbreak `)
		}
		if sign := mathSigns[r]; sign != "" {
			out.WriteString(sign)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}
