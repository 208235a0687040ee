package place

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

// An exact answer that is further off than this gets an estimate meanwhile.
const worthEstimating = 2 * time.Second

// isFarOff reports whether an exact result will not come soon. Slow work with no progress is still being planned, and is usually refused.
func isFarOff(r scheduler.Result) bool {
	if r.State == scheduler.Working {
		return r.Slow && !r.Starting && (r.Progress == 0 || r.Left > worthEstimating)
	}
	return r.IsStopped()
}

// estimate asks for estimates of the results that are far off. One that has
// been shown stays until the exact result replaces it.
func (e *Explorer) estimate(r *Report, asker Asker) {
	ask := func(k int, shown *bool, exact ...scheduler.Result) (result scheduler.Result) {
		for _, each := range exact {
			if isFarOff(each) || *shown && each.State == scheduler.Working {
				link := r.Link
				link.K = k
				result = asker.Ask(protocol.Estimate.Of(link, struct{}{}))
				break
			}
		}
		_, *shown = protocol.Estimate.Result(result.Answer)
		return result
	}
	r.Estimate = ask(r.Link.K, &e.estimated[0], r.Count, r.Heat)
	r.PolynomialEstimate = ask(board.AnyK, &e.estimated[1], r.Polynomial)
}

// A Rough count is what the page says in place of an exact one.
type Rough struct {
	Figure, Margin string // "about 5.5 × 10¹³¹" and "±5%"
	Method         string // a sentence that says what it is
	Plain          string // all of that, for copying
}

// Rough returns the estimate or the bounds, while there is no exact count.
func (r Report) Rough() (Rough, bool) {
	found, arrived := protocol.Estimate.Result(r.Estimate.Answer)
	count := found.Count
	low, high := float64(count.Low), float64(count.High)
	var rough Rough
	switch {
	case !arrived || r.Count.State == scheduler.Done || count.High == protocol.NoPlacement:
		return rough, false
	case count.Trusted:
		value := float64(count.Value)
		rough = Rough{Figure: "about " + About(value), Margin: marginOf(count),
			Method: "An estimate by sampling: 19 times in 20 the count is within that margin."}
		rough.Plain = fmt.Sprintf("about %s, %s (an estimate by sampling, with its 95%% interval)", scientific(value, "e", strconv.Itoa), rough.Margin)
	case r.Estimate.State == scheduler.Working:
		return rough, false // larger samples may still agree
	case count.Low == protocol.NoPlacement:
		rough = Rough{Figure: "under " + power(high+1), Margin: "a bound", Method: "Sampling met no placement, so only this bound is known. There may be none."}
		rough.Plain = fmt.Sprintf("under 1e%d (a bound, not a count)", int(high+1))
	default:
		rough = Rough{Figure: power(low) + " to " + power(high+1), Margin: "bounds", Method: "The samples disagree too much for an estimate. The count is very probably within these bounds."}
		rough.Plain = fmt.Sprintf("very probably between 1e%d and 1e%d (bounds, not a count)", int(low), int(high+1))
	}
	return rough, true
}

func power(log10 float64) string {
	if log10 < 6 {
		return words.Grouped(strconv.Itoa(int(math.Pow10(int(log10)))))
	}
	return "10" + words.Superscript(int(log10))
}

// About writes a number from its logarithm, to two digits: "5.5 × 10¹³¹".
func About(log10 float64) string { return scientific(log10, "\u00a0×\u00a010", words.Superscript) }

// twoDigits rounds a number, given by its logarithm, to digits × 10^(exponent-1).
func twoDigits(log10 float64) (digits float64, exponent int) {
	exponent = int(log10)
	if digits = math.Round(math.Pow(10, log10-float64(exponent)+1)); digits == 100 {
		return 10, exponent + 1
	}
	return digits, exponent
}

func scientific(log10 float64, times string, raise func(int) string) string {
	digits, exponent := twoDigits(log10)
	if exponent < 4 {
		return strconv.Itoa(int(math.Round(digits * math.Pow10(exponent-1))))
	}
	return strconv.FormatFloat(digits/10, 'f', 1, 64) + times + raise(exponent)
}

// marginOf is measured from the rounded figure, so that the two together still hold the interval.
func marginOf(i protocol.Interval) string {
	digits, exponent := twoDigits(float64(i.Value))
	shown := math.Log10(digits) + float64(exponent-1)
	return Margin(max(float64(i.High)-shown, shown-float64(i.Low)))
}

// Margin writes a reach from its logarithm, rounded up: "±5%".
func Margin(log10 float64) string {
	return "±" + strconv.Itoa(int(math.Ceil(100*(math.Pow(10, log10)-1)))) + "%"
}
