package sweep

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"time"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/gen"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// Options describe one sweep.
type Options struct {
	Language model.Language
	Oracles  []oracle.Oracle
	Seed     uint64
	Duration time.Duration // used if Cases is 0
	Cases    int
	Shard    Shard
	Guided   bool
	Corpus   []model.Kept // what earlier runs kept, for a guided sweep to start from
	Known    []*corpus.File
	Out      string // the folder under which findings are saved

	Reference oracle.Reference               // may be nil
	Rounds    iter.Seq2[[]model.Case, error] // if set, the cases to run in place of drawn ones
	Witness   bool                           // reports carry their evidence

	Progress *Progress                   // may be nil
	Announce func(*Entry)                // may be nil; called once a new finding is on disk
	Observe  func(report *oracle.Report) // may be nil; called for each generated case
}

// Shard is the Index'th of Count parts of a seed's rounds, from 1. The zero Shard is all of them.
type Shard struct{ Index, Count int }

func (s Shard) has(round uint64) bool {
	return s.Count == 0 || int(round%uint64(s.Count)) == s.Index-1
}

// Progress can be read while a sweep runs.
type Progress struct{ Cases, Accepted, New, Known atomic.Int64 }

type sweep struct {
	Options
	judge   *oracle.Judge
	target  model.Info
	summary *Summary
	start   time.Time
	random  *rand.Rand
	guide   *gen.Guide // nil unless cases are drawn with guidance

	causes  []*cause
	backlog []*hit
	triaged time.Duration // spent on sorting and shrinking
}

// A batch must fill an engine's workers, and yet end soon enough to keep the deadline.
const (
	leastBatch = 8
	mostBatch  = 200
	batchTime  = 500 * time.Millisecond
)

// Run sweeps until the time or the cases are used up, or ctx ends. It returns what it has even with an error.
func Run(ctx context.Context, target model.Target, options Options) (*Summary, error) {
	if options.Progress == nil {
		options.Progress = &Progress{}
	}
	s := &sweep{
		Options: options, judge: &oracle.Judge{Target: target, Reference: options.Reference, Witness: options.Witness}, target: target.Info(),
		summary: newSummary(options, target.Info()), random: rand.New(rand.NewPCG(options.Seed, 0)),
	}
	if options.Guided && options.Rounds == nil {
		s.guide = gen.NewGuide(options.Language, DrawnFor(s.target, s.Reference), options.Seed, options.Corpus)
	}
	err := s.learnKnown(ctx)
	s.start = time.Now()
	if err == nil {
		err = s.loop(ctx)
	}
	if saveErr := s.saveBacklog(ctx, err == nil); err == nil || ctx.Err() != nil {
		err = saveErr
	}
	s.finish()
	return s.summary, err
}

func (s *sweep) loop(ctx context.Context) error {
	drawing, stop := context.WithCancel(ctx)
	defer stop()
	size := leastBatch
	rounds := s.Rounds
	if rounds == nil {
		rounds = s.drawn(drawing)
	}
	for round, err := range rounds {
		if err != nil {
			return err
		}
		cases := s.steer(s.spare(round))
		for len(cases) > 0 && !s.isOver() {
			began := time.Now()
			batch := cases[:min(size, len(cases))]
			if err := s.check(ctx, batch); err != nil {
				return err
			}
			if cases = cases[len(batch):]; len(batch) == size {
				size = min(max(int(time.Duration(size)*batchTime/max(time.Since(began), 1)), leastBatch), 2*size, mostBatch)
			}
		}
		if err := s.triage(ctx); err != nil || s.isOver() {
			return err
		}
	}
	return nil
}

func (s *sweep) isOver() bool { return s.Cases == 0 && time.Since(s.start) >= s.Duration }

func (s *sweep) drawn(ctx context.Context) iter.Seq2[[]model.Case, error] {
	return func(yield func([]model.Case, error) bool) {
		for round := range s.rounds(ctx) {
			if !yield(round.Cases, nil) {
				return
			}
		}
	}
}

// rounds draws ahead, so that the engine does not wait for the generator.
// A count of cases is over all shards, so that they do together what one run does.
func (s *sweep) rounds(ctx context.Context) <-chan gen.Round {
	rounds := make(chan gen.Round)
	go func() {
		defer close(rounds)
		for number, drawn := uint64(0), 0; s.Cases == 0 || drawn < s.Cases; number++ {
			if s.Cases == 0 && !s.Shard.has(number) {
				continue
			}
			round := s.draw(number)
			if drawn += len(round.Cases); s.Cases > 0 && drawn > s.Cases {
				round.Cases = round.Cases[:len(round.Cases)-(drawn-s.Cases)]
			}
			if !s.Shard.has(number) {
				continue
			}
			select {
			case rounds <- round:
			case <-ctx.Done():
				return
			}
		}
	}()
	return rounds
}

// draw guides only this shard's rounds. Those of the others are drawn to be counted.
func (s *sweep) draw(number uint64) gen.Round {
	if s.guide != nil && s.Shard.has(number) {
		return s.guide.Round(number)
	}
	return gen.DrawRound(s.Language, DrawnFor(s.target, s.Reference), s.Seed, number)
}

func (s *sweep) check(ctx context.Context, batch []model.Case) error {
	reports, err := s.judge.Cases(ctx, batch, s.Oracles)
	if err != nil {
		return err
	}
	earlier := len(s.backlog)
	for _, report := range reports {
		s.summary.count(report)
		if s.Observe != nil {
			s.Observe(report)
		}
		// The mutants of a case that fails would mostly hit the same bug again.
		if s.guide != nil && report.Compared() && len(report.Divergences()) == 0 {
			s.guide.Learn(report.Case, report.Plan)
		}
		for _, d := range report.Divergences() {
			s.backlog = append(s.backlog, newHit(report.Case, d, time.Since(s.start)))
		}
	}
	s.Progress.Cases.Store(int64(s.summary.Cases))
	s.Progress.Accepted.Store(int64(s.summary.Accepted))
	return blameSuspects(ctx, s.judge, s.Oracles, s.backlog[earlier:])
}

// spare passes over every case that has the trigger of a known bug which harms the engine for good.
func (s *sweep) spare(cases []model.Case) []model.Case {
	for _, cause := range s.causes {
		if cause.known && cause.Symptom == model.EngineStuck {
			before := len(cases)
			cases = slices.DeleteFunc(cases, func(c model.Case) bool { return cause.TriggeredBy(corpus.Traits(c)) })
			s.summary.Skipped += before - len(cases)
		}
	}
	return cases
}

// steer passes over most cases that would only hit a bug again, so that time goes to new ground.
// A trigger is skipped as often as it has led to its bug, and never always.
func (s *sweep) steer(cases []model.Case) []model.Case {
	const leastHits, mostSkipped = 5, 0.9
	if !s.Guided || s.Cases > 0 {
		return cases
	}
	return slices.DeleteFunc(cases, func(c model.Case) bool {
		traits := corpus.Traits(c)
		var triggered []*cause
		for _, cause := range s.causes {
			if !cause.TriggeredBy(traits) {
				continue
			}
			if cause.hits >= leastHits && s.random.Float64() < min(mostSkipped, float64(cause.hits)/float64(cause.tries+leastHits)) {
				s.summary.Skipped++
				return true
			}
			triggered = append(triggered, cause)
		}
		for _, cause := range triggered {
			cause.tries++
		}
		return false
	})
}
