package sweep

import (
	"context"
	"slices"
	"time"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/gen"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// hit is a divergence that has not been put down to a cause yet.
type hit struct {
	model.Case
	*oracle.Divergence
	id   corpus.Identity
	at   time.Duration
	size int
	// stubborn is set once removing a trigger has been found not to settle the hit, so that only shrinking can.
	stubborn bool
	// sampled is set for a hit that a cause explains, but that is shrunk all the same in case it hides another.
	sampled bool
	// thorough is set for a sample whose data is shrunk too, since a trigger can lie in data that the bug does not need.
	thorough bool
}

func newHit(c model.Case, d *oracle.Divergence, at time.Duration) *hit {
	return &hit{Case: c, Divergence: d, id: corpus.Identify(c, corpus.FindingOf(d)), at: at, size: len(c.Query.String())}
}

const (
	mostBacklog   = 300
	mostHistories = 10
)

// triage works through the backlog for as long as its share of the time allows.
func (s *sweep) triage(ctx context.Context) error {
	began := time.Now()
	defer func() { s.triaged += time.Since(began) }()
	for len(s.backlog) > 0 {
		if err := s.explain(ctx); err != nil {
			return err
		}
		s.sortBacklog()
		next := slices.IndexFunc(s.backlog, s.isDue)
		if next < 0 || !s.mayTriage(began, s.backlog[next]) {
			break
		}
		h := s.backlog[next]
		if err := s.shrink(ctx, h); err != nil {
			return err
		}
		s.backlog = slices.DeleteFunc(s.backlog, func(other *hit) bool { return other == h })
	}
	// A history holds on to all of a round's queries, so only the hits that are next in turn keep theirs.
	for _, h := range s.backlog[min(len(s.backlog), mostHistories):] {
		h.DropHistory()
	}
	if over := len(s.backlog) - mostBacklog; over > 0 {
		s.countUnsorted(s.backlog[mostBacklog:])
		s.backlog = slices.Delete(s.backlog, mostBacklog, len(s.backlog))
	}
	return nil
}

// explain settles the hits that an earlier cause accounts for. Having the cause's trigger is not
// enough: the hit must go away with it. If it stays, what remains of the query is the hit.
func (s *sweep) explain(ctx context.Context) error {
	for {
		var tests []triggerTest
		s.backlog = slices.DeleteFunc(s.backlog, func(h *hit) bool {
			c := s.coveredBy(h.id)
			switch {
			case c == nil || h.stubborn || h.sampled:
				return false
			case c.Telling:
				// One with all of the trigger would shrink to the same finding.
				s.credit(c, h)
				return c.TriggeredBy(h.id.Traits) || !c.samples(h)
			case len(tests) > 0 && tests[0].Data != h.Data:
				return false
			}
			if untriggered, ok := withoutTrigger(h.Case, c.Identity); ok {
				tests = append(tests, triggerTest{untriggered, h, c})
				return true
			}
			h.stubborn = true
			return false
		})
		if len(tests) == 0 {
			return nil
		}
		if err := s.testTriggers(ctx, tests); err != nil {
			return err
		}
	}
}

// triggerTest is a hit's case without the trigger of the cause that may explain it.
type triggerTest struct {
	model.Case
	hit   *hit
	cause *cause
}

func (s *sweep) testTriggers(ctx context.Context, tests []triggerTest) error {
	var cases, originals []model.Case
	var names []string
	cures := make([]string, len(tests))
	for i, test := range tests {
		cases, originals, cures[i] = append(cases, test.Case), append(originals, test.hit.Case), test.cause.Cure
		if test.cause.Symptom != test.hit.Symptom {
			cures[i] = "" // it is the cure of another way to read damaged data
		}
		for _, o := range test.hit.Needed() {
			names = append(names, o.Name)
		}
	}
	cured, err := s.judge.Cures(ctx, originals, cures)
	if err != nil {
		return err
	}
	oracles, _ := oracle.Named(names...)
	reports, err := s.judge.Cases(ctx, cases, oracles)
	for i, report := range reports {
		h, c := tests[i].hit, tests[i].cause
		switch d := report.Shows(h.Symptom); {
		case d != nil:
			s.backlog = append(s.backlog, newHit(report.Case, d, h.at))
		case !cured[i]:
			h.stubborn, s.backlog = true, append(s.backlog, h)
		default:
			if s.credit(c, h); c.samples(h) {
				s.backlog = append(s.backlog, h)
			}
		}
	}
	return err
}

// withoutTrigger makes the least change to the query that takes the trigger away. It
// reports false if there is none. With two triggers in one query, that takes a shrink.
func withoutTrigger(c model.Case, id corpus.Identity) (model.Case, bool) {
	best, bestTraits := c, -1
	for q := range gen.Neighbours(c.Query) {
		other := c
		other.Query = q
		if traits := corpus.Traits(other); !id.TriggeredBy(traits) && len(traits) > bestTraits {
			best, bestTraits = other, len(traits)
		}
	}
	return best, bestTraits >= 0
}

// shrink reloads only for a hit that still looks new once its query is minimal.
func (s *sweep) shrink(ctx context.Context, h *hit) error {
	if h.Symptom == model.EngineStuck {
		f := fileOf(h.Case, h.Divergence, s.target)
		f.Finding.Incomplete = true
		return s.record(h, f)
	}
	m := minimiser{judge: s.judge, oracles: s.Oracles, deadline: s.deadline(), Case: h.Case, Divergence: h.Divergence}
	for _, stage := range []func(context.Context) error{m.shrinkQuery, m.settle} {
		if err := stage(ctx); err != nil {
			return err
		}
		c, err := s.causeOf(ctx, &m, h.thorough)
		if c != nil && !h.sampled {
			s.credit(c, h)
		}
		if c != nil || err != nil {
			return err
		}
	}
	f, err := m.finish(ctx)
	if f == nil || err != nil {
		return err
	}
	return s.record(h, f)
}

// causeOf returns the cause that explains a case whose query is minimal, or nil if it takes more shrinking to know.
func (s *sweep) causeOf(ctx context.Context, m *minimiser, thorough bool) (*cause, error) {
	finding := corpus.FindingOf(m.Divergence)
	id := corpus.Identify(m.Case, finding)
	switch c := s.coveredBy(id); {
	case c == nil, thorough && !slices.Equal(c.Traits, id.Traits):
		return nil, nil
	case c.Cure == "" || c.Telling:
		return c, nil
	}
	diagnosis, err := s.judge.Diagnose(ctx, m.Case, m.Divergence)
	finding.Cure = diagnosis.Cure
	return s.coveredBy(corpus.Identify(m.Case, finding)), err
}

// saveBacklog keeps, unshrunk, a hit of each symptom that no new finding shows, so that running out of time hides nothing.
func (s *sweep) saveBacklog(ctx context.Context, canRun bool) error {
	s.sortBacklog()
	var unsorted []*hit
	tried := map[string]bool{}
	for _, h := range s.backlog {
		// A flaky finding stands only for a hang, which takes long to try again.
		reported := slices.ContainsFunc(s.causes, func(c *cause) bool {
			return !c.known && c.Symptom == h.Symptom && (!c.isFlaky() || oracle.IsHang(h.Symptom))
		})
		if reported || tried[h.Symptom] || h.sampled || s.coveredBy(h.id) != nil {
			unsorted = append(unsorted, h)
			continue
		}
		f := fileOf(h.Case, h.Divergence, s.target)
		tried[h.Symptom] = true
		// Until it is seen again it may be luck, or a form of a known bug that a load would tell.
		f.Finding.Incomplete, f.Finding.Flaky = true, h.Symptom != model.EngineStuck
		if canRun && h.Symptom != model.EngineStuck {
			// There is no time to shrink it, but it must not fail the run unless it happens again.
			m := minimiser{judge: s.judge, oracles: s.Oracles, Case: h.Case, Divergence: h.Divergence}
			if confirmed, err := m.run(ctx); err == nil {
				f = confirmed
			}
		}
		if f == nil {
			continue
		}
		if err := s.record(h, f); err != nil {
			return err
		}
	}
	s.countUnsorted(unsorted)
	return nil
}

func (s *sweep) countUnsorted(hits []*hit) {
	for _, h := range hits {
		if !h.sampled {
			s.summary.Unsorted++
		}
	}
}
