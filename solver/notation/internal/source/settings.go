package source

import (
	"strings"

	"rookery/solver/notation/internal/symbol"
)

// A Key is something that a text may set beside a board.
type Key int

// The keys. Keys is their number.
const (
	K Key = iota
	Piece
	Pieces
	Pins
	Stars
	Wrap
	Goal
	Mode
	From
	Keys
)

// A Setting is a key with its value, such as "k = 2", `"stars": 2` or "K;2;".
type Setting struct {
	Key     Key
	Value   string
	InWords bool // it has no name, as "2★" and "2 kings and a queen" have none
}

// Setting returns what a token of the kind OfSetting sets.
func (s *Source) Setting(t Token) Setting { return s.settings[t.Start] }

// KeyOf returns the key with this name.
func KeyOf(name string) (key Key, ok bool) {
	const longest = len("stars_per_region")
	isSquare := len(name) == 1 && name != "k" && name != "K"
	if len(name) > longest || isSquare || !symbol.StartsWith(name, symbol.Letters) {
		return 0, false
	}
	name = strings.ToLower(name)
	switch name {
	case "k", "rooks", "numrooks", "num_rooks":
		return K, true
	case "piece":
		return Piece, true
	case "pieces":
		return Pieces, true
	case "pins":
		return Pins, true
	case "wrap":
		return Wrap, true
	case "goal":
		return Goal, true
	case "mode":
		return Mode, true
	case "from":
		return From, true
	}
	return Stars, namesStars(name)
}

// namesStars recognises stars, numstars, star_count and stars_per_row.
func namesStars(name string) bool {
	before, after, found := strings.Cut(name, "star")
	if !found {
		return false
	}
	before = strings.ReplaceAll(before, "_", "")
	after = strings.TrimPrefix(strings.ReplaceAll(after, "_", ""), "s")
	counts := before == "" || symbol.OneOf(before, "n nb num numof numberof")
	return counts && (after == "" || symbol.OneOf(after, "count num number") || strings.HasPrefix(after, "per"))
}

// foldSettings makes one token of each setting.
func (s *Source) foldSettings() {
	s.settings = map[int32]Setting{}
	finder := settingFinder{Source: s, pieceNames: map[string]bool{}}
	var found []Span
	for i := 0; i < len(s.Tokens); i++ {
		setting, end := finder.at(i)
		if end > i {
			s.settings[s.Tokens[i].Start] = setting
			found = append(found, Span{i, end})
			i = end - 1
		}
	}
	if found == nil {
		return
	}
	kept, next := s.Tokens[:0], 0
	for _, span := range found {
		folded := s.Tokens[span.From]
		folded.Kind = OfSetting
		folded.Text = s.Spelling(s.In(span))
		kept = append(kept, s.Tokens[next:span.From]...)
		kept = append(kept, folded)
		next = span.To
	}
	s.Tokens = append(kept, s.Tokens[next:]...)
}

// A settingFinder's methods return the index after what they find at a token, or 0.
type settingFinder struct {
	*Source
	pieceNames map[string]bool // whether each word met so far names a piece
}

func (f settingFinder) at(i int) (setting Setting, end int) {
	if !f.Tokens[i].IsValue() {
		return Setting{}, 0
	}
	if mix, end := f.countsByKind(i); end > 0 {
		return Setting{Key: Pieces, Value: mix}, end
	}
	key, isKey := KeyOf(f.Tokens[i].Value())
	if !isKey {
		return f.inWords(i)
	}
	nameEnd := i + 1
	if key == Stars && strings.EqualFold(f.At(i+1).Text, "per") { // "Stars per row: 2"
		nameEnd += 2
	}
	value, signed := f.afterSign(nameEnd)
	if signed && f.countsLoop(i) {
		return Setting{}, 0
	}
	if !signed {
		value = f.skipSeparators(i + 1)
	}
	setting, end = f.value(key, value)
	if end == 0 || f.isRow(i, value, end, signed) {
		return Setting{}, 0
	}
	return setting, end
}

// afterSign passes over the "=" after a name, and over a type as in "k: int = 2".
func (f settingFinder) afterSign(i int) (value int, signed bool) {
	for ; ; i++ {
		t := f.At(i)
		isType := t.Kind == Word && symbol.OneOf(t.Text, "int number usize i32 str string") && f.At(i+1).IsSign()
		switch {
		case t.Breaks > 0:
			return i, signed
		case t.IsSign():
			signed = true
		case t.Text != "\t" && !isType:
			return f.skipSeparators(i), signed
		}
	}
}

func (f settingFinder) skipSeparators(i int) int {
	for f.At(i).Kind == Punct && f.At(i).Breaks == 0 {
		i++
	}
	return i
}

// countsLoop recognises the k of "for (int k = 0" and "for k := 0".
func (f settingFinder) countsLoop(i int) bool {
	opens := func(at int) bool { return f.At(at).Text == "(" && f.At(at-1).Text == "for" }
	return opens(i-1) || opens(i-2) || f.At(i-1).Text == "for" && f.At(i+1).Text == ":="
}

// isRow reports whether what looks like a setting is part of a row or a sentence:
// a king among squares, or the row K of a table. Only "=" leaves no such doubt.
func (f settingFinder) isRow(name, value, end int, signed bool) bool {
	next := f.At(end)
	isComment := next.Text == "#" && f.At(end+1).Breaks == 0 && len(f.At(end+1).Text) > 1
	isOneCharacter := next.Breaks == 0 && next.Kind == Word && len(next.Text) == 1
	squareFollows := isOneCharacter && !isComment && !f.At(end+1).IsSign()
	if signed {
		return f.At(name+1).Text == ":" && (squareFollows || next.Text == ":" && next.Breaks == 0)
	}
	first := name
	for first > 0 && f.At(first).Breaks == 0 && f.At(first-1).Kind == Punct {
		first--
	}
	startsLine := first == 0 || f.At(first).Breaks > 0
	endsLine := f.At(f.skipSeparators(end)).Breaks > 0
	switch {
	case f.At(value).Breaks > 0:
		return true
	case startsLine && endsLine:
		return f.At(name).Text == "K" && f.lineBefore(first) == "J"
	}
	// Within a line it may follow a board or a size: "[[0,1]] k 1", "8x8 k 2".
	before := f.At(first - 1)
	endsBoard := before.Kind == Close || before.Kind == OfSetting || strings.ContainsAny(before.Text, symbol.Digits)
	followsBoard := startsLine || endsBoard
	return value != name+1 || !followsBoard || squareFollows || f.At(name).Text != "k"
}

// lineBefore returns the first word of the line before the one that token i starts.
func (f settingFinder) lineBefore(i int) (word string) {
	for i--; i >= 0; i-- {
		if f.At(i).IsValue() {
			word = f.At(i).Value()
		}
		if f.At(i).Breaks > 0 {
			break
		}
	}
	return word
}

// value reads the value of key at token i. A K that is a variable's name is none;
// one that is a bad number is kept, to be refused.
func (f settingFinder) value(key Key, i int) (setting Setting, end int) {
	if key == From {
		return f.square(i)
	}
	if key == Pieces {
		if mix, end := f.mix(i); end > 0 {
			return Setting{Key: Pieces, Value: mix}, end
		}
		key = K
	}
	t := f.At(i)
	value := strings.TrimSpace(t.Value())
	isCall := f.At(i+1).Text == "(" && f.Touches(i+1)
	if !t.IsValue() || value == "" || isCall {
		return Setting{}, 0
	}
	if word := strings.TrimSuffix(value, "."); word != "" { // at the end of a sentence
		value = word
	}
	valid := false
	switch key {
	case K, Stars:
		isNumber := symbol.StartsWith(value, symbol.Digits+"+-")
		isGivenAsText := t.Kind == String && f.At(i-1).IsSign()
		valid = isNumber || key == K && (isGivenAsText || symbol.OneOf(value, "all max min"))
		value = symbol.Canonical(value)
	case Piece:
		valid = len(value) > 1 && symbol.Only(value, symbol.Letters) && !symbol.IsVague(strings.ToLower(value))
	case Pins:
		valid = symbol.Only(value, symbol.Letters+"-") && f.isPiece(strings.Split(strings.ReplaceAll(value, "any-", ""), "-")[0])
	case Wrap:
		valid = symbol.OneOf(value, "flat cylinder torus")
	case Goal:
		valid = symbol.OneOf(value, "safe guard both")
	case Mode:
		valid = symbol.OneOf(value, "place captures")
	}
	if !valid {
		return Setting{}, 0
	}
	return Setting{Key: key, Value: value}, i + 1
}

// square reads "0-2", "0,2" or "[0, 2]" as "0-2".
func (f settingFinder) square(i int) (setting Setting, end int) {
	row, col, _ := strings.Cut(f.At(i).Value(), "-")
	end = i + 1
	if f.At(i).Kind == Open && f.At(i+4).Kind == Close {
		row, col, end = f.At(i+1).Text, f.At(i+3).Text, i+5
	} else if col == "" && f.At(i+1).Text == "," {
		col, end = f.At(i+2).Text, i+3
	}
	if !symbol.IsDigits(row) || !symbol.IsDigits(col) {
		return Setting{}, 0
	}
	return Setting{Key: From, Value: row + "-" + col}, end
}
