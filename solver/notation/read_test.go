package notation

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rookery/solver/board"
)

// The boards that most samples spell, as summary writes them.
const (
	classic  = ".#. ... #.."
	position = "........ ...p.... ...R..B. ........ .......p ........ ........ ........ captures"
)

// A sample wants a summary, or "error: " and part of the message. After " ! "
// comes part of a notice; without it there must be none.
type sample struct{ name, text, want string }

// summary writes each board's rows, then what is not the default, with " | " between boards.
func summary(input Input) string {
	var boards []string
	for _, link := range input.Boards {
		text := strings.ReplaceAll(link.Board.String(), "\n", " ")
		if link.HasK {
			text += fmt.Sprint(" k=", link.K)
		}
		if link.Piece != board.Rook {
			text += " " + link.Piece.String()
		}
		if link.Mode != Place {
			text += " " + string(link.Mode)
		}
		boards = append(boards, text)
	}
	return strings.Join(boards, " | ")
}

func check(t *testing.T, options ReadOptions, samples []sample) {
	t.Helper()
	for _, s := range samples {
		input, err := Read([]byte(s.text), options)
		want, notice, _ := strings.Cut(s.want, " ! ")
		notices := strings.Join(input.Notices, "; ")
		if cause, refused := strings.CutPrefix(want, "error: "); refused {
			if err == nil || !strings.Contains(err.Error(), cause) || input.Boards != nil {
				t.Errorf("%s: got %q and error %v, want error %q", s.name, summary(input), err, cause)
			}
		} else if err != nil || summary(input) != want {
			t.Errorf("%s: got %q and error %v, want %q", s.name, summary(input), err, want)
		} else if !strings.Contains(notices, notice) || notice == "" && notices != "" {
			t.Errorf("%s: got notices %q, want %q", s.name, notices, notice)
		}
	}
}

func utf16Of(text string, bigEndian bool) string {
	var data []byte
	for _, r := range text {
		if bigEndian {
			data = append(data, byte(r>>8), byte(r))
		} else {
			data = append(data, byte(r), byte(r>>8))
		}
	}
	return string(data)
}

var encodingSamples = []sample{
	{"UTF-16BE", utf16Of("\ufeff.#.\r\n...\r\n#..", true), classic},
	{"UTF-16 without a mark", utf16Of("[[0,1,0],[0,0,0],[1,0,0]]", false), "error: byte order mark"},
	{"Windows-1252", "[\x93.#.\x94,\xa0\x93...\x94, \x93#..\x94]", classic},
	{"old Mac line ends", ".#.\r...\r#..\r", classic},
	{"doubled carriage returns", "0,1,0\r\r\n0,0,0\r\r\n1,0,0\r\r\n", classic},
	{"a DOS end of file", ".#.\r\n...\r\n#..\r\n\x1a", classic},
	{"invisible characters", ".#\u200b.\n...\n#..", classic},
	{"full-width", "［［０，１，０］，［０，０，０］，［１，０，０］］", classic},
	{"autocorrected dots", ".#.\n…\n#..", classic + " ! three dots"},
	{"a terminal's colours", ".\x1b[1;31m#\x1b[0m.\n...\n#..", classic},
	{"HTML entities", "[&quot;.#.&quot;,&quot;...&quot;,&quot;#..&quot;]", classic},
	{"a workbook", "PK\x03\x04....", "error: save them as CSV"},
	{"a photograph", "\x89PNG\r\n\x1a\n\x00\x00\x00\x00IEND\xaeB`\x82", "error: not exported by Rookery"},
	{"binary", "\x7fELF\x02\x01\x00\x00\x03", "error: not text"},
	{"prose", "Hello there.\nHow are you (today)?", "error: no board"},
}

var fenSamples = []sample{
	{"one field", "8/3p4/3R2B1/8/7p/8/8/8", position},
	{"PGN", "[Event \"Casual\"]\n[Date \"2024/1/2\"]\n[FEN \"8/3p4/3R2B1/8/7p/8/8/8 w - - 0 1\"]\n\n1. Rxd7 *", position + " ! Rxd7"},
	{"a chess site's path", "https://chess.example/editor/8/3p4/3R2B1/8/7p/8/8/8_w_-_-_0_1?color=white", position},
	{"a chess site's query", "https://chess.example/analysis?fen=8%2F3p4%2F3R2B1%2F8%2F7p%2F8%2F8%2F8%20w%20-%20-", position},
	{"code", `board = chess.Board("8/3p4/3R2B1/8/7p/8/8/8")`, position},
	{"other sizes", "R11/11p", "R........... ...........p captures"},
	{"a lone piece is a pin", "Q2/3/3\nk = 2", "@.. ... ... k=2 queen ! pinned queen"},
	{"several", "Rp/2 w - - 0 1\n2/pR b - - 0 1", "Rp .. captures | .. pR captures"},
	{"a short rank", "8/3p3/8/8/8/8/8/R7 w - - 0 1", "error: row 2 of the FEN has 7 squares"},
	{"a date is none", "12/12/12\n.#.\n...\n#..", classic + " ! 12/12/12"},
}

func TestEncodings(t *testing.T) { check(t, ReadOptions{}, encodingSamples) }
func TestFEN(t *testing.T)       { check(t, ReadOptions{}, fenSamples) }

func TestLetters(t *testing.T) {
	check(t, ReadOptions{}, []sample{
		{"a lone rook", "R.\n..", "@. .."},
		{"kings", "K.K\n...", "@.@ ... king ! pinned king"},
		{"two colours", "R.r", "R.r captures"},
		{"pawns cannot be pinned", "p.\n.p", "p. .p captures"},
		{"figurines", "♖·♟\n···", "R.p ... captures"},
		{"two-letter pieces", `[["wR","."],["bp","bK"]]`, "R. pk captures"},
		{"pins in a position", "R@p", "error: row 1, column 2 is a pin"},
		{"black and white", "BW\nWB", `error: "B" in row 1, column 1`},
	})
	check(t, ReadOptions{Position: true}, []sample{
		{"a lone rook", "R.\n..", "R. .. captures"},
		{"no pieces", "0 1\n0 0", ".# .."},
	})
}

func TestLimits(t *testing.T) {
	row := strings.Repeat(".", 64)
	check(t, ReadOptions{}, []sample{
		{"the largest board", strings.Repeat(row+"\n", 64), strings.TrimSpace(strings.Repeat(row+" ", 64))},
		{"too many rows", strings.Repeat("..\n", 65), "error: 1 to 64 rows, not 65"},
		{"too many columns", row + ".\n" + row + ".", "error: 1 to 64 columns"},
		{"too large", ".#" + strings.Repeat(" ", MaxInput), "error: larger than 1 MB"},
		{"too many lines", strings.Repeat(".\n", 100_001), "error: more than 100000 lines"},
		{"eight levels", "[[[[[[[[0,1],[0,0]]]]]]]]", ".# .."},
		{"nine levels", "[[[[[[[[[0,1],[0,0]]]]]]]]]", "error: more than 8 levels"},
	})
}

func TestTheMapOverridesEveryDefault(t *testing.T) {
	symbols, err := ParseMap("1=open, 0=Hole,*=wall,==pinned,,=wall,blank=hole,X=open,R=wall")
	if err != nil {
		t.Fatal(err)
	}
	check(t, ReadOptions{Symbols: symbols}, []sample{
		{"numbers", "[[1.0, 0.0], [0, 1]]", ".~ ~."},
		{"punctuation", "*=\nxR", "#@ .#"},
		{"blank cells", "1,,1\n0,1,1", ".~. ~.."},
		{"Sage", "matrix([[1,0]])", ".~"},
		{"a link", "#v=1&board=1w", ".# ! not used"},
	})
	for text, want := range map[string]string{"#": "not SYMBOL=KIND", "#=lava": `"lava" in the map`, "1=open,1.0=wall": "both open and wall"} {
		if _, err := ParseMap(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseMap(%q) = %v, want %q", text, err, want)
		}
	}
}

func TestTheLegendSurvivesAQuestion(t *testing.T) {
	input, err := Read([]byte("..*\n#.*"), ReadOptions{})
	want := []Symbol{{".", board.Open, 3}, {"*", 0, 2}, {"#", board.Wall, 1}}
	if err == nil || !slices.Equal(input.Legend, want) {
		t.Errorf("got %v and error %v, want %v and an error", input.Legend, err, want)
	}
}
