package table

import (
	"slices"
	"strings"

	"rookery/solver/notation/internal/symbol"
)

func areDistinct(labels []string) bool {
	return len(labels) > 1 && !slices.Contains(labels, symbol.Blank) && len(labelsOf([][]string{labels})) == len(labels)
}

// place returns where a label stands among numbers or among letters: 0 for "0" and "a", 26 for "aa".
func place(label string) (n int, isLetter, ok bool) {
	label = strings.TrimRight(label, ":.)")
	if symbol.IsDigits(label) {
		n, ok = symbol.Number(label)
		return n, false, ok
	}
	if len(label) > 2 || !symbol.Only(label, symbol.Letters) {
		return 0, false, false
	}
	for _, letter := range strings.ToLower(label) {
		n = n*len(symbol.LowerCase) + int(letter-'a') + 1
	}
	return n - 1, true, true
}

// steps reports whether each label is the one before it plus step.
func steps(labels []string, step int) bool {
	if len(labels) < 2 {
		return false
	}
	first, letters, _ := place(labels[0])
	for i, label := range labels {
		n, isLetter, ok := place(label)
		want := first + i*step
		isLastDigit := !letters && n == want%10 // a ruler has room for one digit
		if !ok || isLetter != letters || n != want && !isLastDigit {
			return false
		}
	}
	return true
}

// IsOrdered recognises consecutive numbers or letters from any start, either way round.
func IsOrdered(labels []string) bool { return steps(labels, 1) || steps(labels, -1) }

// IsSequence recognises 0 1 2, 1 2 3, a b c and A B C.
func IsSequence(labels []string) bool {
	if !steps(labels, 1) {
		return false
	}
	first, isLetter, _ := place(labels[0])
	return first == 0 || first == 1 && !isLetter
}

// isCounted accepts a sequence either way round: chess counts its ranks upward.
func isCounted(labels []string) bool {
	reversed := slices.Clone(labels)
	slices.Reverse(reversed)
	return IsSequence(labels) || IsSequence(reversed)
}
