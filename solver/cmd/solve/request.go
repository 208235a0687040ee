package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"rookery/solver"
	"rookery/solver/notation"
)

// A request is a parsed command line, and the state of its run.
type request struct {
	verb    verb
	words   []string          // the arguments after the verb that are no flags
	command []string          // the arguments after "--", for a verb that reads no boards
	values  map[*flagSpec]any // of the flags that were given
	options solver.Options
	json    bool

	in     io.Reader
	out    *output
	stderr io.Writer

	input    notation.Input
	current  int            // the index of the board being answered
	link     notation.Link  // that board, with the flags laid over it
	question object         // the same for JSON; nil until it is known
	notices  []string       // those that bear on it
	bounds   *solver.Bounds // the last that a search for its best K gave

	wrong  bool // whether some verdict was "wrong"
	status int  // that of the first refusal
}

// parse reads the command line. Flags may stand anywhere, even before the verb
// that says what they mean, so their text is collected first and read afterwards.
func (r *request) parse(args []string) error {
	line, err := splitCommandLine(args)
	r.json = line.asksForJSON()
	if errors.Is(err, flag.ErrHelp) {
		return r.askForHelp(line.words)
	}
	if err != nil {
		return err
	}
	if len(line.words) == 0 {
		return errors.New("there is no verb")
	}
	if line.words[0] == "help" {
		return r.askForHelp(line.words[1:])
	}
	r.verb, err = verbNamed(line.words[0])
	if err != nil {
		return err
	}
	if err := r.readFlags(line.flags); err != nil {
		return err
	}
	r.words = line.words[1:]
	if !r.verb.readsBoards() {
		r.command = line.afterDashes
		return nil
	}
	r.words = append(r.words, line.afterDashes...)
	return r.checkFileName()
}

func (r *request) readFlags(given []givenFlag) error {
	r.values = map[*flagSpec]any{}
	for _, f := range given {
		spec := r.verb.flagNamed(f.name)
		if spec == nil {
			return fmt.Errorf("%s takes no -%s, which is a flag of %s", r.verb.name, f.name, verbsThatTake(f.name))
		}
		value, err := spec.parse(f.text)
		if err != nil {
			return fmt.Errorf("invalid value %.60q for flag -%s: %w", f.text, f.name, err)
		}
		r.values[spec] = value
	}
	r.options = solver.Options{
		Time:           timeFlag.value(r),
		Memory:         memoryFlag.or(r, solver.DefaultMemory),
		Workers:        workersFlag.value(r),
		Bounds:         func(b solver.Bounds) { r.bounds = &b },
		ReusePlacement: true,
	}
	return nil
}

func verbsThatTake(flagName string) string {
	if slices.ContainsFunc(boardFlags, func(f anyFlag) bool { return f.spec().name == flagName }) {
		return "the verbs that read boards"
	}
	var names []string
	for _, v := range verbs {
		if v.flagNamed(flagName) != nil {
			names = append(names, v.name)
		}
	}
	return strings.Join(names, " and ")
}

func (r *request) checkFileName() error {
	switch {
	case len(r.words) > 1:
		return fmt.Errorf("one file is read, not both %q and %q", r.words[0], r.words[1])
	case len(r.words) == 1 && r.has(sizeFlag):
		return fmt.Errorf("-size gives the board, so %q would not be read", r.words[0])
	}
	return nil
}

// A commandLine is the arguments sorted by kind, and not yet understood.
type commandLine struct {
	flags       []givenFlag
	words       []string
	afterDashes []string
}

type givenFlag struct{ name, text string }

// splitCommandLine goes on past a bad flag, so that a later -json is still seen, and returns the first error.
func splitCommandLine(args []string) (commandLine, error) {
	var line commandLine
	var firstErr error
	flags := collectingFlagSet(&line.flags)
	for len(args) > 0 {
		err := flags.Parse(args)
		if firstErr == nil {
			firstErr = err
		}
		taken := args[:len(args)-flags.NArg()]
		args = flags.Args()
		switch {
		case len(taken) == 0 && err != nil: // such as "---", which Parse does not pass
			args = args[1:]
		case len(taken) > 0 && taken[len(taken)-1] == "--" && len(line.words) > 0:
			line.afterDashes = args
			return line, firstErr
		case err == nil && len(args) > 0:
			line.words = append(line.words, args[0])
			args = args[1:]
		}
	}
	return line, firstErr
}

// collectingFlagSet knows the flags of all verbs, and adds each that it meets to given.
func collectingFlagSet(given *[]givenFlag) *flag.FlagSet {
	flags := flag.NewFlagSet("solve", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	for _, v := range verbs {
		for _, f := range v.allFlags() {
			spec := f.spec()
			collect := func(text string) error {
				*given = append(*given, givenFlag{spec.name, text})
				return nil
			}
			switch {
			case flags.Lookup(spec.name) != nil: // an earlier verb has it too
			case spec.operand == "":
				flags.BoolFunc(spec.name, "", collect)
			default:
				flags.Func(spec.name, "", collect)
			}
		}
	}
	return flags
}

// asksForJSON needs no verb, so that even a mistake in the command line is refused in JSON.
func (line commandLine) asksForJSON() bool {
	asked := false
	for _, f := range line.flags {
		if f.name == jsonFlag.name {
			value, _ := jsonFlag.parse(f.text)
			asked = value == true
		}
	}
	return asked
}
