package forms

import (
	"fmt"
	"slices"
	"strings"

	"rookery/solver/notation/internal/report"
	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

// Code is not run. What it does to a board is applied if it only transposes or
// reshapes a literal, and refused if it may change the board in another way.
const (
	transposing = "t transpose"
	changing    = "flip fliplr flipud rot90 rotr90 rotl90 rotate rev reverse reversed toreversed roll circshift shuffle sort sorted " +
		"tile repeat repmat kron kronecker pad triu tril invert inverse not logical_not where swapaxes permute permutedims aperm " +
		"reshape resize flatten ravel flat zip slice submatrix delete_rows delete_columns fill_diagonal"
	converting = "astype tolist copy clone to_numpy to_vec iter into_iter collect toarray split rook_vector rook_polynomial"
)

const identifier = symbol.Letters + symbol.Digits + "_"

func notRun(code string) error {
	return fmt.Errorf("%s is code that changes the board, and code is not run: write out the board that it gives", report.Quote(code))
}

// lastName returns "flip" for "np.flip".
func lastName(call string) string { return call[len(strings.TrimRight(call, identifier)):] }

// applyGroup carries out the call or the comprehension n around a board, and reports whether its result is still the board.
func (r *reader) applyGroup(a *array, n node) bool {
	loop := slices.IndexFunc(n.items, func(item node) bool { return item.text == "for" && !item.quoted })
	if n.open == '[' && loop > 0 {
		head := r.Spelling(r.Tokens[n.From:max(n.items[loop].From, n.From+1)])
		if symbol.HasAny(head, "- ~ ^ : not rev") {
			a.err = notRun(head + " for")
		}
	}
	if n.isMatrix() && !strings.Contains(n.items[0].text, "bind") {
		a.Hint.Reading = "usable"
	}
	name := lastName(n.text)
	switch {
	case symbol.OneOf(name, transposing):
		a.transpose()
	case symbol.OneOf(name, changing), n.open == '(' && symbol.HasAny(n.text, "np. numpy. torch.") && !makesList(n.text):
		a.err = notRun(n.text)
	default:
		return n.open == '(' && makesList(n.text) || n.open == '[' && loop > 0
	}
	return true
}

// applyAround carries out the operators and methods around a board, and adds them to its span.
func (r *reader) applyAround(a *array) {
	if operator := r.operatorBefore(a.Span.From); operator != "" {
		a.err = notRun(operator)
	}
	for r.At(a.Span.To).Breaks == 0 {
		end := r.applySuffix(a, r.At(a.Span.To).Text, a.Span.To+1, r.Touches(a.Span.To))
		if end == 0 {
			return
		}
		a.Span.To = end
	}
}

// operatorBefore finds the "1 -", "~" or "!" that turns the board at token i inside out.
func (r *reader) operatorBefore(i int) string {
	word := r.At(i).Text
	operator := word[:len(word)-len(strings.TrimLeft(word, "~!-1"))]
	for r.At(i).Breaks == 0 && r.At(i-1).Kind == source.Word && symbol.Only(r.At(i-1).Text, "~!-1") && len(operator) < len("-1-") {
		i--
		operator = r.At(i).Text + operator
	}
	followsWord := r.At(i).Breaks == 0 && r.At(i-1).IsValue() // as in "Board 1 - "
	if symbol.OneOf(operator, "1- -1- ! -!") && !followsWord || strings.HasSuffix(operator, "~") {
		return strings.TrimPrefix(operator, "-")
	}
	return ""
}

// applySuffix carries out text, which follows a board and comes before token next.
// It returns the token after it, or 0 if it is nothing that could be carried out.
func (r *reader) applySuffix(a *array, text string, next int, touches bool) (end int) {
	operand := strings.TrimLeft(text, "*+-@%^=!")
	operator := strings.TrimSuffix(text, operand)
	if operand == "" && r.At(next).Breaks == 0 {
		operand = r.At(next).Text
	}
	hasOperand := symbol.StartsWith(operand, identifier+"[(")
	subtractsOne := operator == "-" && strings.HasPrefix(operand, "1") // any other dash is punctuation
	isArithmetic := symbol.OneOf(operator, "* + @ %*% ^ == !=") && hasOperand || subtractsOne
	switch {
	case touches && (text == "'" || text == ".'"):
		a.transpose()
		return next
	case touches && strings.HasPrefix(text, ".") && symbol.StartsWith(text[1:], symbol.Letters):
		return r.applyMethods(a, strings.Split(strings.Trim(text, "."), "."), next)
	case touches && text == "[":
		if slice, _ := r.groupAt(next - 1); strings.Contains(slice, ":") {
			a.err = notRun(slice)
		}
	case isArithmetic && a.rank > flat:
		a.err = notRun(operator)
	}
	return 0
}

// groupAt returns the text of the bracket that opens at token i, and the token after it.
func (r *reader) groupAt(i int) (text string, end int) {
	const longest = 64 // tokens; more than any arguments that matter
	if r.At(i).Kind != source.Open || !r.Touches(i) {
		return "", i
	}
	depth := 0
	for end = i; end < min(i+longest, len(r.Tokens)) && (end == i || depth > 0); end++ {
		text += r.Tokens[end].Text
		switch r.Tokens[end].Kind {
		case source.Open:
			depth++
		case source.Close:
			depth--
		}
	}
	return text, end
}

// applyMethods carries out a chain such as .T.astype(int), whose last name may have its arguments at token next.
func (r *reader) applyMethods(a *array, names []string, next int) (end int) {
	args, end := "", next
	if r.At(next).Text == "(" {
		args, end = r.groupAt(next)
	}
	for _, name := range names {
		switch {
		case symbol.OneOf(name, transposing):
			a.transpose()
		case name == "reshape":
			size := numbersIn(strings.FieldsFunc(args, func(r rune) bool { return strings.ContainsRune("(),", r) }))
			a.rank = max(a.rank, nested)
			if len(size) == 2 {
				a.reshape(slices.Concat(a.Rows...), size[0], size[1])
			} else {
				a.err = notRun(".reshape" + args)
			}
		case symbol.OneOf(name, changing), name == "map" && symbol.HasAny(strings.ToLower(args), "rev - ! ^ ?"):
			a.err = notRun("." + name)
		case symbol.OneOf(name, converting), name == "map" && symbol.HasAny(args, "split chars to_ ..."):
		case args == "":
			return 0
		default:
			r.Note("code is not run, so %s after the board was left out", report.Quote("."+name))
		}
	}
	return end
}

// checkUses looks at what the code does with the variable that holds a board.
// Which of its values is meant cannot be told, so any change is refused.
func (r *reader) checkUses(a *array, comments []source.Span) error {
	for i := a.Span.To; i < len(r.Tokens); i++ {
		word := strings.TrimLeft(r.Tokens[i].Text, "*~!-1")
		suffix, isUse := strings.CutPrefix(word, a.name)
		if !isUse || symbol.StartsWith(suffix, identifier) || indexOfSpan(comments, i) >= 0 {
			continue
		}
		if call := lastName(r.At(i - 2).Text); r.At(i-1).Text == "(" && symbol.OneOf(call, transposing+" "+changing) {
			return notRun(call + "(" + a.name + ")")
		}
		probe := array{Table: table.Table{Rows: [][]string{{"0", "1"}}, Span: source.Span{From: i, To: i + 1}}, rank: nested}
		quiet := r.on(r.Source)
		if suffix != "" {
			probe.Span.To = max(i+1, quiet.applySuffix(&probe, suffix, i+1, true))
		}
		quiet.applyAround(&probe)
		if probe.err != nil {
			return probe.err
		}
		if wasTransposed := len(probe.Rows) > 1; wasTransposed {
			return notRun(r.Spelling(r.In(probe.Span)))
		}
	}
	return nil
}

// weighSage decides whether the arrays are Sage's, whose 1 is where a piece may
// stand. A bare matrix(...) may be NumPy's as well.
func (r *reader) weighSage(arrays []array) {
	sage := table.Hint{Reading: "usable", Notice: "1 was read as an open square and 0 as a hole, as in Sage"}
	inSession := symbol.HasAny(r.Text, "sage: rook_vector rook_polynomial")
	if inSession && strings.Contains(strings.ReplaceAll(r.Text, " ", ""), "complement=True") {
		sage = table.Hint{Reading: "holes", Notice: "0 was read as an open square and 1 as a hole, as in Sage with complement=True"}
	}
	hasRing := symbol.HasAny(r.Text, "(ZZ (QQ (GF(")
	isIndentedAsNumPy := strings.Contains(r.Text, "        [") && strings.Contains(r.Text, "],\n")
	likeNumPy := isIndentedAsNumPy || symbol.HasAny(r.Text, "numpy np. dtype >>> Out[ sympy .]")
	for i := range arrays {
		hint := &arrays[i].Hint
		isMatrix := hint.Reading != ""
		switch {
		case inSession, isMatrix && hasRing:
			*hint = sage
		case isMatrix && likeNumPy:
			*hint = table.Hint{Why: "this matrix(...) looks like NumPy's rather than Sage's"}
		case isMatrix:
			*hint = sage
			hint.Why = sage.Notice
		}
	}
}
