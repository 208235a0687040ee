package source

import (
	"slices"
	"strconv"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation/internal/symbol"
)

const starSigns = "★☆⭐✩✭"

// inWords finds stars or pieces that are given without a name.
func (f settingFinder) inWords(i int) (setting Setting, end int) {
	t := f.Tokens[i]
	const longestSquare = len(`"0"`)
	isSquare := len(t.Text) == 1 || t.Kind == String && len(t.Text) == longestSquare
	if next := f.At(i + 1); isSquare && (len(next.Text) <= 1 || next.Kind == String) {
		return Setting{}, 0 // the usual case, in a board
	}
	if stars, end := f.starsInWords(i); end > 0 {
		return Setting{Key: Stars, Value: stars, InWords: true}, end
	}
	before := f.At(i - 1)
	isSize := t.Breaks == 0 && (before.Text == "=" || symbol.OneOf(before.Text, "x × by n"))
	if isSize || countOf(t.Text) == "" {
		return Setting{}, 0
	}
	lots, end := f.lots(i, f.isPiece)
	if len(lots) == 1 && !symbol.IsDigits(t.Text) { // "a rook" and "two rooks" are how sentences speak of any
		return Setting{}, 0
	}
	return Setting{Key: Pieces, Value: strings.Join(lots, ", "), InWords: true}, end
}

// countOf returns "2" for "2" or "two", and "" for a word that is no number.
func countOf(word string) string {
	if symbol.IsDigits(word) {
		return word
	}
	numbers := [...]string{"one", "two", "three", "four", "five", "six", "seven", "eight"}
	if n := slices.IndexFunc(numbers[:], func(number string) bool { return strings.EqualFold(word, number) }); n >= 0 {
		return strconv.Itoa(n + 1)
	}
	if strings.EqualFold(word, "a") || strings.EqualFold(word, "an") {
		return "1"
	}
	return ""
}

// starsInWords reads "2★", "★2", "2 ★", "2 stars" and "two-star", alone or in a string that is a title.
func (f settingFinder) starsInWords(i int) (stars string, end int) {
	t, next := f.Tokens[i], f.At(i+1)
	if t.Kind == String && !symbol.HasAny(t.Text, "tar TAR") && !strings.ContainsAny(t.Text, starSigns) {
		return "", 0
	}
	if t.Kind == String {
		words := append(strings.FieldsFunc(t.Value(), func(r rune) bool { return strings.ContainsRune(" ,()", r) }), "")
		for w := range len(words) - 1 {
			if stars, used := starsIn(words[w], words[w+1]); used > 0 {
				return stars, i + 1
			}
		}
		return "", 0
	}
	after := f.At(i + 2)
	if strings.EqualFold(next.Text, "not") && strings.EqualFold(t.Text+after.Text, "twotouch") { // a newspaper's name for the puzzle
		return "2", i + 3
	}
	if number, starred := strings.CutSuffix(t.Text, "*"); starred && symbol.IsDigits(number) && symbol.OneOf(f.At(i-1).Text, "battle starbattle") {
		return number, i + 1
	}
	amongSquares := after.Breaks == 0 && after.Kind == Word && symbol.Key(nil).CellLike(after.Text) // "1 ★ . ."
	isSquare := amongSquares && symbol.Only(next.Text, starSigns)
	isKey := after.IsSign() && symbol.IsDigits(f.At(i+3).Text) // "n = 9 stars = 2"
	if next.Breaks > 0 || isSquare || isKey {
		next = Token{}
	}
	stars, used := starsIn(t.Text, next.Text)
	if used == 0 {
		return "", 0
	}
	return stars, i + used
}

// starsIn also returns how many of the two words give the stars.
func starsIn(word, next string) (stars string, used int) {
	isStar := func(word string) bool {
		return symbol.Only(word, starSigns) || len(word) >= len("star") && symbol.OneOf(strings.TrimRight(word, ".!"), "star stars")
	}
	if word[len(word)-1] > 'z' || word[0] > 'z' {
		word := word[strings.LastIndexByte(word, '/')+1:] // after a size, as in "10x10/2★"
		if number := strings.Trim(word, starSigns); number != word && symbol.IsDigits(number) {
			return number, 1
		}
	}
	if number, rest, _ := strings.Cut(word, "-"); isStar(rest) && countOf(number) != "" {
		return countOf(number), 1
	}
	isArticle := symbol.StartsWith(word, "aA") // "a Star Battle"
	if isStar(next) && !isArticle && countOf(word) != "" {
		return countOf(word), 2
	}
	return "", 0
}

// isPiece reports whether word is the name of a piece, or of several.
func (f settingFinder) isPiece(word string) bool {
	if len(word) < len("ferz") || !symbol.Only(word, symbol.Letters) {
		return false
	}
	is, met := f.pieceNames[word]
	if !met {
		_, err := board.ParsePiece(strings.ToLower(word)) // in small letters it is no Betza notation
		is = err == nil
		f.pieceNames[word] = is
	}
	return is
}

// lots reads "2 kings, 1 rook and a queen".
func (f settingFinder) lots(i int, isName func(string) bool) (lots []string, end int) {
	for {
		count, name := countOf(f.At(i).Text), f.At(i+1)
		word := strings.TrimRight(name.Text, ".?!*")
		after := f.At(i + 2)
		hasValue := after.Text == "=" || after.IsSign() && f.At(i+3).Breaks == 0
		namesList := hasValue || after.Text == "[" && after.Breaks == 0
		if count == "" || name.Breaks > 0 || name.Kind != Word || !isName(word) || namesList {
			return lots, end
		}
		lots = append(lots, count+" "+word)
		end = i + 2
		for i = end; symbol.OneOf(f.At(i).Text, ", ; & + and"); {
			i++
		}
		if f.At(i).Breaks > 1 || f.At(i).Breaks > 0 && i == end { // a list goes on to the next line only after a comma
			return lots, end
		}
	}
}

// countsByKind reads two or more kinds as keys: "kings = 2, queens = 1".
func (f settingFinder) countsByKind(i int) (mix string, end int) {
	var lots []string
	for f.At(i+1).IsSign() && symbol.IsDigits(f.At(i+2).Text) && f.isPiece(f.At(i).Value()) {
		if beginsRow := f.At(i+3).Breaks == 0 && f.At(i+3).Kind == Word && !f.At(i+4).IsSign(); beginsRow { // "King: 1 0 1"
			return "", 0
		}
		lots = append(lots, f.At(i+2).Text+" "+f.At(i).Value())
		end = i + 3
		i = f.skipSeparators(end)
	}
	if len(lots) < 2 {
		return "", 0
	}
	return strings.Join(lots, ", "), end
}

// mix reads what follows "pieces =": lots in words or in a string, {"king": 2, "queen": 1} or ["king", "king", "queen"].
func (f settingFinder) mix(i int) (mix string, end int) {
	t := f.At(i)
	if t.Kind == String && strings.ContainsAny(t.Value(), symbol.Letters) && !symbol.OneOf(t.Value(), "all max min") {
		return t.Value(), i + 1
	}
	if t.Kind != Open {
		// After its name, a word that is no piece is a mistake to report.
		lots, end := f.lots(i, func(word string) bool { return len(word) > 1 && symbol.Only(word, symbol.Letters) })
		return strings.Join(lots, ", "), end
	}
	var lots []string
	for i++; f.At(i).IsValue() && f.isPiece(f.At(i).Value()); {
		name, count := f.At(i).Value(), "1"
		i++
		if f.At(i).IsSign() {
			count = f.At(i + 1).Value()
			i += 2
		}
		lots = append(lots, count+" "+name)
		for f.At(i).Text == "," || f.At(i).Text == "\t" {
			i++
		}
	}
	if lots == nil || f.At(i).Kind != Close {
		return "", 0
	}
	return strings.Join(lots, ", "), i + 1
}
