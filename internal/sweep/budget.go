package sweep

import (
	"cmp"
	"slices"
	"time"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/oracle"
)

const (
	// Triage gets this share of a run, after a head start for the common bugs that all come at once.
	triageShare = 0.25
	headStart   = 25 * time.Second
	// Early in a run, what no cause explains may take more, since a finding that is not shrunk is of little use.
	// That tapers off, so that the hits of the next minutes do not wait for all of it to be paid back.
	rushShare  = 0.6
	rushTime   = 225 * time.Second
	taperShare = 0.15
	// Samples get only what is left of this share, so that there is time in hand when something new turns up.
	sampleShare = 0.15
	// Each try of a timeout on large data takes a slow load and the timeout, which could use up a short run.
	hangWait = 10 * time.Minute
	// Grace is how long shrinking may go on after a sweep's time is up.
	Grace = 10 * time.Second
)

// mayTriage reports whether there is time to shrink the hit, in a spell of triage that began then.
func (s *sweep) mayTriage(began time.Time, h *hit) bool {
	elapsed := time.Since(s.start)
	switch {
	case s.Cases > 0:
		return true
	case s.isOver():
		return elapsed < s.Duration+Grace
	}
	return s.triaged+time.Since(began) < allowance(elapsed, h.sampled, s.coveredBy(h.id) == nil)
}

// allowance is how much of the elapsed time triage may have taken for a hit still to be shrunk.
func allowance(elapsed time.Duration, sampled, unexplained bool) time.Duration {
	share := func(part float64) time.Duration { return time.Duration(part * float64(elapsed)) }
	switch {
	case sampled:
		return share(sampleShare)
	case unexplained:
		return max(headStart+share(triageShare), min(share(rushShare), rushTime+share(taperShare)))
	}
	return headStart + share(triageShare)
}

// deadline is for the shrinking of one hit. It may take long only out of time that triage has in hand.
func (s *sweep) deadline() time.Time {
	inHand := allowance(time.Since(s.start), false, false) - s.triaged
	deadline := time.Now().Add(min(max(shrinkTime, inHand), longShrinkTime))
	if end := s.start.Add(s.Duration + Grace); s.Cases == 0 && end.Before(deadline) {
		return end
	}
	return deadline
}

// isDue holds back hits on large data for a while. They are slow to shrink, and most turn up on small data soon.
func (s *sweep) isDue(h *hit) bool {
	if s.isOver() {
		return !h.sampled
	}
	wait := min(s.Duration*3/4, time.Minute)
	if oracle.IsHang(h.Symptom) && h.Symptom != model.EngineStuck {
		wait = hangWait
	}
	return s.Cases > 0 || h.Data.Size() <= corpus.LargeDataset || time.Since(s.start) > wait
}

// sortBacklog puts first what is most likely to be new, and then what is quickest to shrink.
func (s *sweep) sortBacklog() {
	seen := map[string]int{}
	for _, c := range s.causes {
		seen[c.Symptom] = 1
	}
	rank := func(h *hit) int {
		switch {
		case h.sampled:
			return 4
		case h.stubborn:
			return 3
		case model.IsUnchecked(h.Query):
			return 2
		}
		repeats := seen[h.Symptom]
		if !h.Telling {
			repeats = 0 // its symptom says nothing, and no cause covers it
		}
		if h.Change != nil && h.Change.Mark != oracle.Regression {
			return 1 + 2*repeats
		}
		return repeats
	}
	reloads := func(h *hit) int {
		if s.judge.Holds(h.Data) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(s.backlog, func(a, b *hit) int {
		return cmp.Or(rank(a)-rank(b), reloads(a)-reloads(b), a.size+a.Data.Size()-b.size-b.Data.Size())
	})
}
