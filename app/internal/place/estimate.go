package place

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/words"
	"rookery/solver/notation"
)

// An exact answer that is further off than this gets an estimate meanwhile.
const worthEstimating = 2 * time.Second

// An Estimator stands in for one exact result while that is far off. The zero Estimator is ready.
type Estimator struct {
	shown protocol.Question // the estimate that has arrived, which stays until the exact result replaces it
}

// Ask returns the estimates for a problem, or an unasked result if exact needs none.
func (e *Estimator) Ask(problem notation.Link, exact scheduler.Result, asker Asker) scheduler.Result {
	if exact.State == scheduler.Done || exact.State == scheduler.Unasked {
		return scheduler.Result{}
	}
	question := protocol.Estimate.Of(problem, struct{}{})
	if !isFarOff(exact) && question != e.shown {
		return scheduler.Result{}
	}
	result := asker.Ask(question)
	if _, arrived := protocol.Estimate.Result(result.Answer); arrived {
		e.shown = question
	}
	return result
}

// isFarOff reports whether an exact result will not come soon.
func isFarOff(r scheduler.Result) bool {
	if r.State != scheduler.Working {
		return r.IsStopped()
	}
	isBeingPlanned := r.Progress == 0 // such work is usually refused in the end
	return r.Slow && !r.Starting && (isBeingPlanned || r.Left > worthEstimating)
}

// A Rough count is what the page says in place of an exact one.
type Rough struct {
	Figure, Margin string // "about 5.5 × 10¹³¹" and "±5%"
	Method         string // a sentence that says what it is
	Plain          string // all of that, for copying
}

// Rough returns the estimate or the bounds, while there is no exact count.
func (a Answer) Rough() (Rough, bool) {
	found, arrived := protocol.Estimate.Result(a.estimate.Answer)
	count := found.Count
	low, high := int(count.Low), int(count.High)+1 // as powers of ten
	switch {
	case !arrived || a.Count.State == scheduler.Done || count.High == protocol.NoPlacement:
		return Rough{}, false
	case count.Trusted:
		value, margin := float64(count.Value), marginOf(count)
		return Rough{
			Figure: "about " + About(value),
			Margin: margin,
			Method: "An estimate by sampling: 19 times in 20 the count is within that margin.",
			Plain:  fmt.Sprintf("about %s, %s (an estimate by sampling, with its 95%% interval)", scientific(value, "e", strconv.Itoa), margin),
		}, true
	case a.estimate.State == scheduler.Working:
		return Rough{}, false // larger samples may still agree
	case count.Low == protocol.NoPlacement:
		return Rough{
			Figure: "under " + powerOfTen(high),
			Margin: "a bound",
			Method: "Sampling met no placement, so only this bound is known. There may be none.",
			Plain:  fmt.Sprintf("under 1e%d (a bound, not a count)", high),
		}, true
	}
	return Rough{
		Figure: powerOfTen(low) + " to " + powerOfTen(high),
		Margin: "bounds",
		Method: "The samples disagree too much for an estimate. The count is very probably within these bounds.",
		Plain:  fmt.Sprintf("very probably between 1e%d and 1e%d (bounds, not a count)", low, high),
	}, true
}

func powerOfTen(exponent int) string {
	if exponent < 6 {
		return words.Number(int(math.Pow10(exponent)))
	}
	return "10" + words.Superscript(exponent)
}

// About writes a number from its logarithm, to two digits: "5.5 × 10¹³¹".
func About(log10 float64) string { return scientific(log10, "\u00a0×\u00a010", words.Superscript) }

// twoDigits rounds a number, given by its logarithm, to digits × 10^(exponent-1).
func twoDigits(log10 float64) (digits float64, exponent int) {
	exponent = int(log10)
	digits = math.Round(math.Pow(10, log10-float64(exponent)+1))
	if digits == 100 {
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
