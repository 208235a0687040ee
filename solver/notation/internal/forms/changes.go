package forms

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Code is not run. What it does to a board is applied if it only transposes or
// reshapes a literal, and refused if it may change the board in another way.
const (
	transposing = "t transpose"
	changing    = "flip fliplr flipud rot90 rotr90 rotl90 rotate rev reverse reversed toreversed roll circshift shuffle sort sorted tile repeat repmat kron kronecker " +
		"pad triu tril invert inverse not logical_not where swapaxes permute permutedims aperm reshape resize flatten ravel flat zip slice submatrix delete_rows delete_columns fill_diagonal"
	harmless = "astype tolist copy clone to_numpy to_vec iter into_iter collect toarray split rook_vector rook_polynomial"
)

func notRun(code string) error {
	return fmt.Errorf("%s is code that changes the board, and code is not run: write out the board that it gives", Quote(code))
}

// method returns "flip" for "np.flip".
func method(call string) string {
	return call[len(strings.TrimRight(call, letters+digits+"_")):]
}

// applyCall carries out a call around a board, and reports whether its result is still the board.
func applyCall(t *Table, call string) bool {
	switch name := method(call); {
	case isOneOf(name, transposing):
		transpose(t)
	case isOneOf(name, changing), hasAny(call, "np. numpy. torch.") && !makesList(call):
		t.err = notRun(call)
	default:
		return makesList(call)
	}
	return true
}

// applyAround carries out the operators and methods around text[start:end],
// which is a board, and returns where they end.
func (r *Reader) applyAround(t *Table, text string, start, end int) int {
	const reach = 200 // more than any operator or call that matters
	word := text[start : len(text)-len(strings.TrimLeft(text[start:], "~!-"+digits))]
	before := strings.TrimRight(text[max(0, start-reach):start], " ") + word
	if operator := strings.ReplaceAll(before[strings.LastIndexAny(before, "\n=(<,")+1:], " ", ""); isOneOf(operator, "1- -1- ! -!") || strings.HasSuffix(operator, "~") {
		t.err = notRun(strings.TrimPrefix(operator, "-"))
	}
	for {
		after := text[end:min(end+reach, len(text))]
		name, args := methodAt(after)
		operator := strings.TrimLeft(after, " ")
		operand := strings.TrimLeft(operator, "*+-@%^=! ")
		operator = strings.TrimSpace(operator[:len(operator)-len(operand)])
		switch {
		case strings.HasPrefix(after, ".'"):
		case strings.HasPrefix(after, "'") && !strings.HasSuffix(before, "'") && !consistsOf(after[1:min(2, len(after))], letters):
			transpose(t)
		case isOneOf(name, transposing):
			transpose(t)
		case name == "reshape":
			size := numbersIn(strings.FieldsFunc(args, func(r rune) bool { return strings.ContainsRune("(), ", r) }))
			if t.rank = max(t.rank, nested); len(size) != 2 {
				t.err = notRun(".reshape" + args)
			} else {
				reshape(t, slices.Concat(t.Rows...), size[0], size[1])
			}
		case isOneOf(name, changing) || name == "map" && hasAny(strings.ToLower(args), "rev - ! ^ ?"):
			t.err = notRun("." + name)
		case isOneOf(name, harmless) || name == "map" && hasAny(args, "split chars to_ ..."):
		case args != "":
			r.Note("code is not run, so %s after the board was left out", Quote("."+name))
		case strings.HasPrefix(after, "[") && strings.Contains(after[:strings.IndexAny(after+"]", "]\n")], ":"):
			t.err = notRun(after[:strings.IndexAny(after+"]", "]\n")] + "]")
			return end
		case isOneOf(operator, "* + @ %*% ^ == !=") && consistsOf(operand[:min(1, len(operand))], digits+letters+"[(") || operator == "-" && strings.HasPrefix(operand, "1"):
			if t.rank > doubtful {
				t.err = notRun(operator)
			}
			return end
		default:
			return end
		}
		end += 1 + len(name) + len(args)
	}
}

// methodAt splits ".reshape((2, 3)).T" into "reshape" and "((2, 3))".
func methodAt(text string) (name, args string) {
	if !strings.HasPrefix(text, ".") {
		return "", ""
	}
	rest := strings.TrimLeft(text[1:], letters+digits+"_")
	name = text[1 : len(text)-len(rest)]
	for i, depth := 0, 0; name != "" && i < len(rest) && (depth > 0 || i == 0 && rest[0] == '('); i++ {
		depth += strings.Count(rest[i:i+1], "(") - strings.Count(rest[i:i+1], ")")
		args = rest[:i+1]
	}
	return name, args
}

// checkUses looks at what the code does with the variable that holds a board.
// Which of its values is meant cannot be told, so any change is refused.
func (r *Reader) checkUses(name, text string) error {
	assigned := false
	for at, uses := 0, 0; uses < 1000; uses++ {
		i := strings.Index(text[at:], name)
		if i < 0 {
			break
		}
		before, after := text[max(0, at+i-40):at+i], text[at+i+len(name):min(len(text), at+i+len(name)+80)]
		if at += i + len(name); method(before) != "" || strings.HasSuffix(before, ".") || consistsOf(after[:min(1, len(after))], letters+digits+"_") {
			continue
		}
		if after, _, _ = strings.Cut(after, "\n"); !assigned {
			assigned = strings.ContainsAny(after, "=:<")
			continue
		}
		probe := Table{Rows: [][]string{{"0", "1"}}}
		if call, ok := strings.CutSuffix(strings.TrimRight(before, " *"), "("); ok && isOneOf(method(call), transposing+" "+changing) {
			return notRun(method(call) + "(" + name + ")")
		}
		if end := r.fork().applyAround(&probe, text, at-len(name), at); probe.err != nil || len(probe.Rows) > 1 {
			return cmp.Or(probe.err, notRun(text[at-len(name):end]))
		}
		target, value, assigns := strings.Cut(strings.Replace(after, "<-", "=", 1), "=")
		if assigns && consistsOf(target, "[](),: -"+digits) && strings.ContainsAny(target, "[(") && !hasAny(value[:min(2, len(value))], "= {") {
			r.Note("code is not run, so what it assigns to %s%s was left out", name, strings.TrimSpace(target))
		}
	}
	return nil
}

// weighSage decides whether the tables are Sage's, whose 1 is where a piece may
// stand. A bare matrix(...) may be NumPy's as well.
func weighSage(tables []Table, text string) {
	marked, notice := "usable", "1 was read as an open square and 0 as a hole, as in Sage"
	if strings.Contains(strings.ReplaceAll(text, " ", ""), "complement=True") {
		marked, notice = "holes", "0 was read as an open square and 1 as a hole, as in Sage with complement=True"
	}
	session, ring := hasAny(text, "sage: rook_vector rook_polynomial"), hasAny(text, "(ZZ (QQ (GF(")
	numPy := hasAny(text, "numpy np. dtype >>> Out[ sympy .]") || strings.Contains(text, "],\n        [")
	for i := range tables {
		switch t := &tables[i]; {
		case session || t.Marked != "" && ring:
			t.Marked, t.Why, t.Notice = marked, "", notice
		case t.Marked != "" && numPy:
			t.Marked, t.Why = "", "this matrix(...) looks like NumPy's rather than Sage's"
		case t.Marked != "":
			t.Marked, t.Why, t.Notice = marked, notice, notice
		}
	}
}

// shapedByCall reads a flat list whose shape is given beside it: Sage's
// matrix(ZZ, 2, 3, [...]) and R's matrix(c(...), 2, 3, byrow).
func (r *Reader) shapedByCall(n node) (t Table) {
	var cells, unnamed []string
	var args [3]string // nrow, ncol, byrow
	inR := false
	for _, item := range n.items {
		slot := slices.IndexFunc([]string{"nr", "nc", "by"}, func(prefix string) bool { return strings.HasPrefix(item.label, prefix) })
		switch row, isRow := r.row(item); {
		case isRow && cells == nil:
			cells, inR = row, item.text == "c"
		case slot >= 0:
			args[slot] = item.text
		case item.label == "" && (consistsOf(item.text, digits) || inR):
			unnamed = append(unnamed, item.text)
		}
	}
	for i := range args {
		if args[i] == "" && len(unnamed) > 0 {
			args[i], unnamed = unnamed[0], unnamed[1:]
		}
	}
	rows, _ := strconv.Atoi(args[0])
	cols, _ := strconv.Atoi(args[1])
	switch t.rank = nested; {
	case cells == nil || rows == 0 && cols == 0:
	case !n.closed:
		t.Rows, t.err = [][]string{cells}, fmt.Errorf("the text ends inside the matrix, after %s", Count(len(cells), "value"))
	case inR && !isOneOf(args[2], "true t 1"):
		reshape(&t, cells, cols, rows)
		transpose(&t)
	default:
		if reshape(&t, cells, rows, cols); !inR {
			t.Marked = "usable"
		}
	}
	return t
}

// reshape cuts cells into rows. A size below 1 follows from the other.
func reshape(t *Table, cells []string, rows, cols int) {
	if rows < 1 && cols > 0 {
		rows = len(cells) / cols
	} else if cols < 1 && rows > 0 {
		cols = len(cells) / rows
	}
	if rows < 1 || cols < 1 || len(cells)%cols != 0 || len(cells)/cols != rows {
		t.Rows, t.err = [][]string{cells}, fmt.Errorf("%s cannot fill %s of %d", Count(len(cells), "value"), Count(rows, "row"), cols)
		return
	}
	t.Rows = slices.Collect(slices.Chunk(cells, cols))
}

func transpose(t *Table) {
	columns := make([][]string, len(t.Rows[0]))
	for r, row := range t.Rows {
		if len(row) != len(columns) || len(row) == 0 {
			t.err = fmt.Errorf("row %d has %s and row 1 has %d", r+1, Count(len(row), "square"), len(columns))
			return
		}
		for c, cell := range row {
			columns[c] = append(columns[c], cell)
		}
	}
	t.Rows = columns
}
