package notation_test

import (
	"fmt"
	"os"

	"rookery/solver/board"
	"rookery/solver/notation"
)

func ExampleRead() {
	input, err := notation.Read([]byte("Input: board = [[0,1,0],[0,0,0]], k = 2"), notation.ReadOptions{})
	if err != nil {
		panic(err)
	}
	fmt.Println(input.Boards[0].Board)
	fmt.Println("K =", input.Boards[0].K)
	// Output:
	// .#.
	// ...
	// K = 2
}

func ExampleParseMap() {
	text := []byte("..*\n*..")
	_, err := notation.Read(text, notation.ReadOptions{})
	fmt.Println(err)

	symbols, _ := notation.ParseMap("*=hole")
	input, _ := notation.Read(text, notation.ReadOptions{Symbols: symbols})
	fmt.Println(input.Boards[0].Board)
	// Output:
	// "*" in row 1, column 3 may be open, a wall, a hole or pinned: say which
	// ..~
	// ~..
}

func ExampleParseLink() {
	link, _ := notation.ParseLink("https://example.org/#v=1&mode=place&piece=queen&k=2&board=1w1-3")
	link.Board = link.Board.Mirrored().With(board.Pinned, board.Square{Row: 1, Col: 0})
	fmt.Println(link)
	// Output: v=1&mode=place&piece=queen&k=2&board=1w1-x2
}

func ExamplePlacementWriter() {
	w := notation.NewPlacementWriter(os.Stdout, notation.CSV)
	w.Write([]board.Square{{Row: 0, Col: 0}, {Row: 1, Col: 1}})
	w.Write([]board.Square{{Row: 0, Col: 1}, {Row: 1, Col: 0}})
	w.Close()
	// Output:
	// row1,col1,row2,col2
	// 0,0,1,1
	// 0,1,1,0
}
