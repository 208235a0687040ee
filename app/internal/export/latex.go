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

	// anyCharacter prints a character that the document can set, and else its number.
	anyCharacter           = `\anychar`
	anyCharacterDefinition = `\providecommand{\anychar}[2]{\ifdefined\Umathcode#1\else\ifcsname u8:\detokenize{#1}\endcsname#1\else{\tiny[U+#2]}\fi\fi}`
)

// LaTeXText makes every character of text stand for itself, in pdflatex too.
func LaTeXText(text string) string {
	var out strings.Builder
	for _, r := range printable(text) {
		switch sign, isSign := latexSigns[r]; {
		case isSign:
			out.WriteString(sign)
		case mathSigns[r] != "":
			out.WriteString("$" + mathSigns[r] + "$")
		case strings.ContainsRune(onlyInT1, r):
			fmt.Fprintf(&out, `{\fontencoding{T1}\selectfont %c}`, r)
		case r <= '~' || r <= 'ſ' && unicode.IsLetter(r) && !strings.ContainsRune(notInT1, r):
			if last := out.Len() - 1; last >= 0 && out.String()[last] == byte(r) && (r == '-' || r == '\'') {
				out.WriteString("{}") // or the two would become a dash or a quotation mark
			}
			out.WriteRune(r)
		default:
			fmt.Fprintf(&out, `%s{%c}{%04X}`, anyCharacter, r, r)
		}
	}
	return out.String()
}

// definitions returns the line that defines what body uses, if it needs one.
func definitions(body string) string {
	if strings.Contains(body, anyCharacter+"{") {
		return anyCharacterDefinition + "\n"
	}
	return ""
}

// LaTeXDocument makes a body that uses TikZ into a file that pdflatex compiles.
func LaTeXDocument(comment, body string) string {
	return "% " + comment + `
\documentclass{article}
\usepackage[margin=2cm]{geometry}
\usepackage{tikz}
\setlength{\parindent}{0pt}
` + definitions(body) + "\\begin{document}\n\\raggedright\n" + body + "\\end{document}\n"
}

// latexMath writes the working's mathematics. A long number may break across lines.
func latexMath(math string) string {
	const longestRun = 30
	var out strings.Builder
	digits := 0
	for _, r := range math {
		if digits++; !unicode.IsDigit(r) {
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
