package code

import (
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation"
)

// A Problem is an exercise, as it is stated to the user.
type Problem struct {
	Mode         notation.Mode
	Title, Where string // Where is the mode in which its boards are drawn
	Statement    string
	Limits       []string
	Examples     []Example
}

// An Example is a board with its answer.
type Example struct {
	Rows   string
	K      int
	Shown  []board.Square // the placement to draw
	Output string
	Note   string
}

// Input writes a board of Place as the function gets it.
func (e Example) Input() string {
	cells := strings.NewReplacer(" ", "],[", ".", "0,", "#", "1,").Replace(e.Rows)
	return strings.ReplaceAll("[["+cells+"]]", ",]", "]")
}

// Problems lists the two.
var Problems = []Problem{{
	Mode: notation.Place, Title: "Place K rooks", Where: "Place",
	Statement: "Return every way to place k rooks on the open squares of a board so that none attacks another. " +
		"A rook attacks along its row and its column, as far as the first wall.",
	Limits: []string{
		"The board is n by n, with 0 for an open square and 1 for a wall.",
		"n and k are 1 to 8.",
		"A placement is a list of [row, column], counted from 0. Any order will do.",
	},
	Examples: []Example{
		{".. ..", 2, []board.Square{{}, {Row: 1, Col: 1}}, "[[[0,0],[1,1]], [[0,1],[1,0]]]", "The two diagonals."},
		{".#. ### .##", 3, []board.Square{{}, {Col: 2}, {Row: 2}}, "[[[0,0],[0,2],[2,0]]]", "A wall lets two rooks share a line."},
		{".. ##", 2, nil, "[]", "Both open squares are in one row."},
	},
}, {
	Mode: notation.Captures, Title: "A rook's captures", Where: "Captures",
	Statement: "Return how many pawns the rook can take in one move. " +
		"It moves along its row or its column, and stops at the first piece in its way: it takes a pawn, and cannot take a bishop.",
	Limits: []string{
		"The board is 8 by 8.",
		`It has one rook "R", any bishops "B" and pawns "p", and "." for an empty square.`,
	},
	Examples: []Example{
		{"..p..... ........ ........ ........ p.R...p. ........ ........ ........", 0, nil, "3", "Up, left and right."},
		{"........ ....p... ....B... ...p.... ....R.pp ........ ........ ........", 0, nil, "1", "The bishop hides one pawn, and a pawn another."},
		{"R..B...p .p...... ........ ........ ........ ........ ........ ........", 0, nil, "0", "A rook does not move diagonally."},
	},
}}

// Statement returns the task's problem.
func (t Task) Statement() Problem {
	if t.Problem == notation.Captures {
		return Problems[1]
	}
	return Problems[0]
}

// Starter is the source before the user has written any. The judge knows it for a stub, by its comment.
func (t Task) Starter() string {
	var place, captures, end string
	switch t.Language.Name {
	case "python":
		place = "class Solution:\n    def placeRooks(self, board: List[List[int]], k: int) -> List[List[List[int]]]:"
		captures = "class Solution:\n    def numRookCaptures(self, board: List[List[str]]) -> int:"
		end = "\n        raise NotImplementedError  # your code here\n"
	case "javascript":
		place = "function placeRooks(board, k) {"
		captures = "function numRookCaptures(board) {"
		end = "\n    throw new Error(\"not written yet\"); // your code here\n}\n"
	case "c":
		place = "int ***placeRooks(int **board, int boardSize, int *boardColSize, int k, int *returnSize, int **returnColumnSizes) {"
		captures = "int numRookCaptures(char **board, int boardSize, int *boardColSize) {"
		end = "\n    // your code here\n}\n"
	case "cpp":
		place = "class Solution {\npublic:\n    vector<vector<vector<int>>> placeRooks(vector<vector<int>>& board, int k) {"
		captures = "class Solution {\npublic:\n    int numRookCaptures(vector<vector<char>>& board) {"
		end = "\n        // your code here\n    }\n};\n"
	case "java":
		place = "class Solution {\n    public List<List<List<Integer>>> placeRooks(int[][] board, int k) {"
		captures = "class Solution {\n    public int numRookCaptures(char[][] board) {"
		end = "\n        // your code here\n    }\n}\n"
	case "go":
		place = "func placeRooks(board [][]int, k int) [][][]int {"
		captures = "func numRookCaptures(board [][]byte) int {"
		end = "\n    // your code here\n}\n"
	}
	if t.Problem == notation.Captures {
		return captures + end
	}
	return place + end
}
