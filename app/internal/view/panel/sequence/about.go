package sequence

import (
	"fmt"
	"strings"

	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/table"
)

// about says in a sentence what the rows hold.
func (t *terms) about() string {
	if len(t.problems) == 0 {
		return ""
	}
	asked := t.table
	text := fmt.Sprintf("%s on the %s, so that %s", subject(asked), shape(asked), words.Goal(asked.Goal()))
	if asked.Classes {
		text += ", up to rotation and reflection"
	}
	return words.Sentence(text)
}

func subject(asked table.Table) string {
	pieces := asked.Rules.Piece.Plural()
	if !asked.Rules.Mix.IsZero() {
		pieces = asked.Rules.Mix.String()
	}
	if asked.Rules.Stars > 0 {
		pieces += fmt.Sprintf(", %d in each row and column,", asked.Rules.Stars)
	}
	switch {
	case asked.Ask.IsOptimum():
		return "the " + asked.Heading() + " " + pieces
	case asked.Rules.FixK():
		return "the ways to place " + pieces
	case asked.Ask == table.Polynomial:
		return "the ways to place 0, 1, 2… " + pieces
	}
	return "the ways to place " + howMany(asked.K, asked.Rules.Piece)
}

func howMany(k table.K, piece board.Piece) string {
	inWords := map[int]string{board.AnyK: "any number of", board.MostK: "the most", board.FewestK: "the fewest"}
	if amount, isWord := inWords[k.Word]; isWord {
		return amount + " " + piece.Plural()
	}
	if k.String() == "1" {
		return "1 " + piece.Singular()
	}
	return k.String() + " " + piece.Plural()
}

func shape(asked table.Table) string {
	text := side(asked.Size.Rows.String()) + "×" + side(asked.Size.Cols.String()) + " board"
	if asked.Rules.Wrap != board.Flat {
		text = strings.Replace(text, "board", asked.Rules.Wrap.String(), 1)
	}
	var blocked []string
	if asked.Holes.String() != "" {
		blocked = append(blocked, "holes")
	}
	if asked.Walls.String() != "" {
		blocked = append(blocked, "walls")
	}
	if blocked == nil {
		return "open " + text
	}
	return text + " with these " + words.List(blocked)
}

// side brackets a sum, which would run into the other side.
func side(length string) string {
	isBracketed := strings.HasPrefix(length, "(") && strings.Index(length, ")") == len(length)-1
	if strings.ContainsAny(length, "+-/%") && !isBracketed {
		return "(" + length + ")"
	}
	return length
}
