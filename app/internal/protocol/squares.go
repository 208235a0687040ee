package protocol

import (
	"encoding/base64"

	"rookery/solver/board"
)

// Squares travel as two bytes each, in base64. As JSON objects, a page of large
// placements would take longer to read than to find.
type Squares []board.Square

// MarshalText packs the squares.
func (squares Squares) MarshalText() ([]byte, error) {
	packed := make([]byte, 0, 2*len(squares))
	for _, s := range squares {
		packed = append(packed, byte(s.Row), byte(s.Col))
	}
	return base64.StdEncoding.AppendEncode(nil, packed), nil
}

// UnmarshalText unpacks them.
func (squares *Squares) UnmarshalText(text []byte) error {
	packed, err := base64.StdEncoding.AppendDecode(nil, text)
	*squares = make(Squares, len(packed)/2)
	for i := range *squares {
		(*squares)[i] = board.Square{Row: int(packed[2*i]), Col: int(packed[2*i+1])}
	}
	return err
}
