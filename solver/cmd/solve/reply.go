package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math/big"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation"
)

// A reply is a verb's answer, for both plain output and JSON.
type reply struct {
	answer any    // the first line, and the key "answer": a string, fields or rawJSON
	more   []any  // the later lines of plain output
	keys   object // what JSON has in their place
}

type object map[string]any

// fields are a line with spaces between them, and in JSON an array of strings.
type fields []string

func (f fields) String() string { return strings.Join(f, " ") }

func decimals(numbers []*big.Int) fields {
	texts := make(fields, len(numbers))
	for i, n := range numbers {
		texts[i] = n.String()
	}
	return texts
}

// rawJSON is the same text in both kinds of output.
type rawJSON string

func (j rawJSON) MarshalJSON() ([]byte, error) { return []byte(j), nil }

const noPlacement rawJSON = "null"

// placementJSON writes [r,c] for each square, or [r,c,"name"] where there is a mix.
func placementJSON(placement []board.Square, mix board.Mix) rawJSON {
	var text strings.Builder
	w := notation.NewPlacementWriter(&text, notation.JSONLines).Mixed(mix)
	_ = w.Write(placement) // a Builder takes everything
	_ = w.Close()
	return rawJSON(strings.TrimSpace(text.String()))
}

// print writes a reply as plain lines, or as one object.
func (r *request) print(what reply) error {
	if r.json {
		keys := object{"answer": what.answer}
		maps.Copy(keys, what.keys)
		return r.printObject(keys)
	}
	fmt.Fprintln(r.out, what.answer)
	for _, line := range what.more {
		fmt.Fprintln(r.out, line)
	}
	return r.out.err
}

// printObject writes a line with the keys, and with those that every object has.
func (r *request) printObject(keys object) error {
	keys["notices"] = append([]string{}, r.notices...) // never null
	if r.question != nil {
		keys["question"] = r.question
	}
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false) // links hold "&"
	if err := encoder.Encode(keys); err != nil {
		return err
	}
	if r.out.inObject {
		line.Bytes()[0] = ','
		r.out.inObject = false
	}
	_, err := line.WriteTo(r.out)
	return err
}

// beginObject starts an object whose answer is too long to hold. The caller
// writes the answer to the result, and the next printObject adds the other keys.
func (r *request) beginObject() io.Writer {
	fmt.Fprint(r.out, `{"answer":`)
	r.out.inObject = true
	return sameLine{r.out}
}

// sameLine leaves out a newline at the end of a write.
type sameLine struct{ io.Writer }

func (s sameLine) Write(data []byte) (int, error) {
	_, err := s.Writer.Write(bytes.TrimSuffix(data, []byte("\n")))
	return len(data), err
}

// notice tells the user something that is no part of the answer.
func (r *request) notice(clause string) {
	r.notices = append(r.notices, clause)
	fmt.Fprintf(r.stderr, "solve: notice: %s.\n", clause)
}

// An output remembers its first error, so that the verbs need not check each write.
type output struct {
	io.Writer
	err      error
	inObject bool // whether beginObject has left an object open
}

func (o *output) Write(data []byte) (n int, err error) {
	if o.err == nil {
		n, o.err = o.Writer.Write(data)
	}
	return n, o.err
}
