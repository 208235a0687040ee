package ui

import (
	"fmt"
	"time"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/words"
)

// Nobody keeps a tab open for longer, so "Run anyway" is not offered beyond it.
const longestRun = 24 * time.Hour

// Work shows why a result is not there yet: its progress with Cancel, or its
// refusal or failure with a way on. It is empty for quick and finished work.
// task is a phrase such as "Counting"; the buttons' ids start with id.
func Work(p Page, id, task string, r scheduler.Result) goapp.UI {
	box := goapp.Div().ID(id + "-work").Class("work")
	retry := func(label string) goapp.UI {
		return TextButton(id+"-retry", "", label, func() { p.Scheduler().Retry(r.Question) })
	}
	switch {
	case r.State == scheduler.Working && r.Slow:
		return box.Body(progress(task, r), TextButton(id+"-cancel", "", "Cancel", func() { p.Scheduler().Cancel(r.Question) }))
	case r.State == scheduler.Cancelled:
		return box.Body(goapp.P().Text(task+" was cancelled."), retry("Start again"))
	case r.State == scheduler.Failed:
		return box.Body(goapp.P().Text(words.Sentence(task+" failed: "+r.Error)), retry("Try again"))
	case r.CanForce() && r.Refusal.Time <= longestRun:
		return box.Body(goapp.P().Text(refusal(task, r.Refusal)),
			TextButton(id+"-force", "", "Run anyway", func() { p.Scheduler().Force(r.Question) }))
	case r.State == scheduler.Refused:
		return box.Body(goapp.P().Text(refusal(task, r.Refusal)))
	}
	return box
}

func progress(task string, r scheduler.Result) goapp.UI {
	bar := goapp.Progress().Aria("label", task)
	if r.Progress > 0 {
		bar = bar.Value(fmt.Sprintf("%.3f", r.Progress))
	}
	text := task + "…"
	if r.Left > 0 {
		text += " about " + words.Duration(r.Left) + " left"
	}
	return goapp.Div().Body(goapp.P().Text(text), bar)
}

// ShowsWork reports whether Work has anything to say of r.
func ShowsWork(r scheduler.Result) bool {
	return r.IsStopped() || r.State == scheduler.Working && r.Slow
}

func refusal(task string, r protocol.Refusal) string {
	const worthSaying = 100 << 20
	if r.AtLeast && r.Memory > 0 {
		return task + " needs more than " + words.Bytes(r.Memory) + ", which is the budget."
	}
	if r.AtLeast {
		return task + " takes more than " + words.Duration(r.Time) + ", which is the budget."
	}
	needs := words.Duration(r.Time)
	if r.Memory > worthSaying {
		needs += " and " + words.Bytes(r.Memory)
	}
	return task + " is beyond the budget: " + needs + "."
}

// WholeNumber offers every digit of a number that is shown shortened.
func WholeNumber(p Page, id, digits string) goapp.UI {
	if !words.IsHuge(digits) {
		return Row()
	}
	all := "all " + words.Count(len(digits), "digit")
	return Row(
		IconButton("show-"+id, art.Look, "Show "+all, func() { p.OpenDialog("number", digits) }),
		IconButton("copy-"+id, art.Copy, "Copy "+all, func() { CopyText(p, "the number", digits) }),
	).Class("quiet")
}
