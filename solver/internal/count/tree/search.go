package tree

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
)

const (
	// A first offer builds for this long, which settles small boards and
	// calibrates the forecast for large ones. Improving it builds for longer.
	firstTrial  = 3 * work.Millisecond
	secondTrial = 80 * work.Millisecond
	// Neither takes more than this part of the rival's time.
	trialShare = 0.2
	// With no rival to fall back on, the leading shape is built for at most this long before it is priced.
	lastTrial = 300 * work.Millisecond
	// A first forecast is seldom off by more than this factor,
	doubt = 30
	// and one this many times the budget is not worth a second.
	hopeless = 1e6
	// Finding a tree takes about this long for each vertex.
	treeTime = 12 * work.Microsecond
	// Looking for a better tree may take this part of the time that the best will run, up to a limit.
	orderShare    = 0.25
	longestSearch = 500 * work.Millisecond
)

// A search looks for the best shape: a sweep, a tree that keeps lines whole, or one that cuts them.
type search struct {
	crew       *work.Crew
	task       work.Task
	question   question
	lines      []family
	contenders []*contender
}

// A contender is the best job so far of one kind of shape.
type contender struct {
	*job
	linkage *linkage // nil for the sweep
	random  *rand.Rand
	effort  float64 // spent on finding trees
}

func newSearch(c *work.Crew, t work.Task, q question, rival float64) *search {
	s := &search{crew: c, task: t, question: q}
	isSmall := t.Len() <= worthTurningWithNeeds
	if !isSmall {
		s.lines = cuttable(t.Graph)
	}
	for _, sweep := range sweeps(c, t, q) {
		s.enter(&contender{}, sweep, rival)
	}
	if isSmall || hasWideCounter(t.Graph) {
		return s
	}
	cuts := [][]family{nil}
	if len(s.lines) > 0 {
		cuts = [][]family{s.lines, nil}
	}
	for _, cut := range cuts {
		time := min(rival, s.best().cost.Time)
		if time < 2*treeTime*float64(t.Len()) || t.NeedsSize() > widestBag*widestBag*t.Len()/8 {
			break
		}
		before := c.Spent()
		l := newLinkage(c, t.Graph, cut)
		if first := l.shape(c); first != nil {
			s.enter(&contender{linkage: l, random: rand.New(rand.NewPCG(1, 1)), effort: c.Spent() - before}, first, time)
		}
	}
	return s
}

func (s *search) enter(each *contender, first *shape, rival float64) {
	each.job = newJob(s.crew, s.task, first, s.question, s.lines)
	if !each.isSweep() {
		each.price(s.crew)
	}
	each.try(s.crew, min(firstTrial, trialShare*each.stake(rival)), trialBytes)
	s.contenders = append(s.contenders, each)
}

// stake is the time that a job can hope to save: the leader's, and less the further a tree lies behind.
// A sweep has no gauge until it is tried, and a poor one then, so it is not held to its forecast.
func (j *job) stake(leading float64) float64 {
	if j.isSweep() {
		return leading
	}
	return stake(j.cost.Time, leading)
}

func stake(time, leading float64) float64 { return leading * min(1, leading/time) }

// hasWideCounter reports whether an exact need is so large that keeping it on one branch leaves no room for forks.
func hasWideCounter(g *graph.Graph) bool {
	for _, need := range g.Needs {
		if need.IsExact() && len(need.Members) > 8 {
			return true
		}
	}
	return false
}

// best ranks the contenders, and returns the first.
func (s *search) best() *contender {
	slices.SortStableFunc(s.contenders, func(a, b *contender) int { return cmp.Compare(s.burden(a.job), s.burden(b.job)) })
	return s.contenders[0]
}

// burden is a job's time, and more if it does not fit the memory. A tree then repeats some work in its cases, and a sweep is no use.
func (s *search) burden(j *job) float64 {
	excess := j.cost.Memory / s.crew.Budget.Memory
	switch {
	case excess <= 1:
		return j.cost.Time
	case j.isSweep():
		return max(j.cost.Time, excess*s.crew.Budget.Time)
	}
	return 2 * j.cost.Time
}

// improve gives each shape that may be the best a second trial. Then it builds
// on whichever leads, which is work that a run would do anyway, and makes its forecast true.
func (s *search) improve(rival float64) {
	c := s.crew
	s.best()
	for _, each := range slices.Clone(s.contenders) {
		leading := min(rival, s.best().cost.Time)
		if each.cost.Time > s.doubt(each.job)*leading || each.cost.Time > hopeless*c.Budget.Time {
			continue
		}
		s.vary(each, rival)
		each.try(c, min(secondTrial, trialShare*min(each.stake(leading), c.Budget.Time)), trialBytes)
	}
	longest, room := min(lastTrial, c.Budget.Time/4), float64(trialBytes)
	if !math.IsInf(rival, 1) {
		longest, room = rival, max(room, c.Memory/4)
	}
	for {
		leader := s.best()
		s.vary(leader, rival)
		before := leader.diagram.spent
		// Guards are gauged so roughly that a forecast well beyond the budget deserves a longer look.
		mayFit := leader.cost.Time < min(rival, c.Budget.Time) || s.task.HasNeeds() && leader.cost.Time < min(rival, doubt*c.Budget.Time)
		if mayFit {
			leader.try(c, min(2*before+firstTrial, longest), room)
		}
		if leader.diagram.spent == before {
			return
		}
		s.hedge(leader, room)
	}
}

// hedge gives a sweep that is close behind a part of the leader's time, since the forecast of guards swings widely.
func (s *search) hedge(leader *contender, room float64) {
	const closeBy, share = 4, 0.4
	if !s.task.HasNeeds() || leader.diagram.complete {
		return
	}
	spent := leader.diagram.spent
	for _, each := range s.contenders {
		isClose := each.cost.Time < closeBy*(leader.cost.Time+spent)
		if each.isSweep() && isClose {
			each.try(s.crew, share*spent, room)
		}
	}
}

// doubt returns how far too high a job's first forecast may be. The gauge does worst on a sweep of guards.
func (s *search) doubt(j *job) float64 {
	if j.isSweep() && s.task.HasNeeds() {
		return doubt * doubt
	}
	return doubt
}

// vary is hill climbing on a tree, by its gauged states, for as long as that can repay its time.
func (s *search) vary(each *contender, rival float64) {
	if each.isSweep() || each.diagram.complete {
		return
	}
	c, best := s.crew, each.shape
	timePerState := each.cost.Time / best.gaugedStates()
	for each.effort < s.allowance(timePerState*best.gaugedStates(), rival) {
		before := c.Spent()
		if other := each.linkage.vary(c, best, each.random); other != nil && other.gaugedStates() < best.gaugedStates() {
			best = other
		}
		each.effort += c.Spent() - before
	}
	// A new tree must start again, so it has to gain more than has been built of the old.
	if gain := timePerState * (each.gaugedStates() - best.gaugedStates()); gain > each.diagram.spent {
		each.job = newJob(c, s.task, best, s.question, s.lines)
		each.try(c, firstTrial, trialBytes)
	}
}

// allowance returns how much looking for trees is worth in all, where the best will take the given time.
func (s *search) allowance(time, rival float64) float64 {
	leading := min(rival, s.best().cost.Time, s.crew.Budget.Time)
	switch {
	case time > doubt*doubt*s.crew.Budget.Time, time > doubt*min(rival, s.best().cost.Time):
		return 0
	case time > s.crew.Budget.Time:
		return min(orderShare*leading, longestSearch/3) // so that a refusal is quick
	}
	return min(orderShare*min(time, stake(time, leading)), longestSearch)
}

// gaugedStates ranks trees.
func (s *shape) gaugedStates() float64 {
	total := 0.0
	for at, bits := range s.widths {
		total += math.Exp2(bits) * float64(s.levels[at])
	}
	return total
}

func (s *search) offer() *work.Plan {
	j := s.best().job
	p := &work.Plan{Cost: j.cost, Serial: j.serial, Run: s.run}
	if j.cost.Memory > s.crew.Memory {
		if cases := j.divide(s.crew); cases != nil {
			p.Cost, p.Serial = cases.cost, cases.cost.Time/float64(len(cases.cases))
		}
	}
	p.Improve = func(rival float64) *work.Plan {
		s.improve(rival)
		return s.offer()
	}
	return p
}

// run answers with the best shape. If that proves too large, it takes the quicker of its cases and the next shape.
func (s *search) run(c *work.Crew) tally.Tally {
	s.best()
	contenders := s.contenders
	s.contenders = nil // the plan may outlive its run
	var quickest *division
	isQuicker := func(time float64) bool { return quickest == nil || time < quickest.cost.Time }
	for _, each := range contenders {
		if !isQuicker(s.burden(each.job)) {
			break
		}
		if result, fits := each.runWhole(c); fits {
			return each.inOriginalOrder(result)
		}
		if cases := each.giveUp(c); cases != nil && isQuicker(cases.cost.Time) {
			quickest = cases
		}
	}
	if quickest != nil {
		c.Expect(quickest.cost.Time / float64(c.Shares))
		return quickest.inOriginalOrder(quickest.run(c))
	}
	if cost := contenders[0].cost; !cost.Within(c.Budget) {
		c.Claim(cost)
	}
	c.OutOfMemory()
	panic("unreachable")
}
