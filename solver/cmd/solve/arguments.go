package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"

	"rookery/solver"
	"rookery/solver/notation"
)

// An option is a flag, with its line of help.
type option struct {
	name, value, help string
	define            func(*flag.FlagSet)
}

func valued[T any](name, value, help string, target *T, parse func(string) (T, error)) option {
	return option{name, value, help, func(flags *flag.FlagSet) {
		flags.Func(name, "", func(text string) (err error) {
			*target, err = parse(text)
			return err
		})
	}}
}

func switched(name, help string, target *bool) option {
	return option{name, "", help, func(flags *flag.FlagSet) { flags.BoolVar(target, name, false, "") }}
}

// verbsWith names the verbs that take a flag, or none if all do.
func verbsWith(flag string) (names []string) {
	for _, v := range verbs {
		if slices.Contains(v.flags, flag) {
			names = append(names, v.name)
		}
	}
	return names
}

func parseRequest(args []string) (*request, error) {
	r := &request{given: map[string]bool{}, options: solver.Options{Memory: 512 << 20, ReusePlacement: true}, offset: new(big.Int), seed: rand.Uint64()}
	flags := flag.NewFlagSet("solve", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	for _, o := range r.flags() {
		o.define(flags)
	}
	for len(args) > 0 {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		rest := flags.Args()
		if taken := len(args) - len(rest); taken > 0 && args[taken-1] == "--" && len(r.words) > 0 && verbNamed(r.words[0]).run != nil {
			r.command = rest
			break
		}
		if args = rest; len(args) > 0 {
			r.words, args = append(r.words, args[0]), args[1:]
		}
	}
	flags.Visit(func(f *flag.Flag) { r.given[f.Name] = true })
	if len(r.words) == 0 {
		return nil, errors.New("there is no verb")
	}
	name := r.words[0]
	r.verb, r.words = verbNamed(name), r.words[1:]
	switch {
	case name == "help":
		return nil, flag.ErrHelp
	case r.verb.name == "":
		var names []string
		for _, v := range verbs {
			names = append(names, v.name)
		}
		return nil, fmt.Errorf("%q is no verb: choose one of %s", name, strings.Join(names, ", "))
	case r.verb.run == nil && len(r.words) > 1:
		return nil, fmt.Errorf("one file is read, not both %q and %q", r.words[0], r.words[1])
	case r.verb.run == nil && len(r.words) > 0 && r.given["size"]:
		return nil, fmt.Errorf("-size gives the board, so %q would not be read", r.words[0])
	}
	for _, o := range r.flags() {
		if takers := verbsWith(o.name); r.given[o.name] && takers != nil && !slices.Contains(takers, name) {
			return nil, fmt.Errorf("-%s is a flag of %s, not of %s", o.name, strings.Join(takers, " and "), name)
		}
	}
	return r, r.parseKAndFormat()
}

// parseKAndFormat reads the two flags to which a table gives values of its own.
func (r *request) parseKAndFormat() (err error) {
	isTable := r.verb.name == "table"
	if r.given["k"] && !(isTable && r.kText == sideAsK) {
		if r.k, err = notation.ParseK(r.kText); err != nil {
			return fmt.Errorf("invalid value %q for flag -k: %w", r.kText, err)
		}
	}
	if r.given["format"] && !isTable {
		if r.format, err = parseFormat(r.formatText); err != nil {
			return fmt.Errorf("invalid value %q for flag -format: %w", r.formatText, err)
		}
	}
	return nil
}

// verbNamed returns the zero verb for an unknown name.
func verbNamed(name string) verb {
	if i := slices.IndexFunc(verbs, func(v verb) bool { return v.name == name }); i >= 0 {
		return verbs[i]
	}
	return verb{}
}
