package sweep

import (
	"bytes"
	"context"
	"fmt"
	"math/bits"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// cause is one form of a bug: a crasher, or a finding of this run.
type cause struct {
	corpus.Identity
	file  *corpus.File
	known bool
	hits  int
	tries int // cases that had its trigger
	first time.Duration

	isNewForm bool // it is known only by the family of a crasher
}

// A sweep saves case files in these folders: new findings, and the new forms of known bugs.
const (
	FindingsFolder = "findings"
	FormsFolder    = "forms"
)

// learnKnown makes causes of the crashers. One that a person wrote has no symptom yet, and is run to learn it.
func (s *sweep) learnKnown(ctx context.Context) error {
	for _, f := range s.Known {
		if !s.excuses(f) {
			continue
		}
		shown := f
		if f.Finding == nil {
			var err error
			if shown, err = Shrink(ctx, s.judge, f.Case, s.Oracles); err != nil {
				return err
			}
		}
		if shown == nil {
			continue
		}
		id := corpus.Identify(shown.Case, shown.Finding)
		if s.causes = append(s.causes, &cause{Identity: id, file: f, known: true}); s.isSharedLuck(f) {
			id.Symptom = oracle.FixedPrefix + id.Symptom
			s.causes = append(s.causes, &cause{Identity: id, file: f, known: true})
		}
	}
	return nil
}

// coveredBy returns the cause that would explain the identity, or nil. Of several it takes the most particular.
func (s *sweep) coveredBy(id corpus.Identity) *cause {
	var best *cause
	for _, c := range s.causes {
		if c.Covers(id) && !c.isFlaky() && (best == nil || len(c.Trigger) > len(best.Trigger)) {
			best = c
		}
	}
	return best
}

func (c *cause) isFlaky() bool { return !c.known && c.file.Finding.Flaky }

const sampleEvery = 16

// samples decides whether the hit that was just put down to the cause is shrunk all the same.
func (c *cause) samples(h *hit) bool {
	h.sampled = c.hits%sampleEvery == 0
	h.thorough = h.sampled && h.Data.Size() <= corpus.LargeDataset && bits.OnesCount(uint(c.hits)) == 1
	return h.sampled
}

func (s *sweep) credit(c *cause, h *hit) {
	if c.hits++; c.hits == 1 || h.at < c.first {
		c.first = h.at
	}
	if c.known {
		s.Progress.Known.Add(1)
	}
}

// record files what shrinking made of a hit: as a hit of an earlier cause, or as a new one.
func (s *sweep) record(h *hit, f *corpus.File) error {
	id := corpus.Identify(f.Case, f.Finding)
	earlier := s.coveredBy(id)
	if at := slices.IndexFunc(s.causes, func(c *cause) bool { return c.isFlaky() && c.Symptom == id.Symptom }); at >= 0 && f.Finding.Flaky {
		earlier = s.causes[at]
	}
	if earlier != nil {
		if !h.sampled {
			s.credit(earlier, h)
		}
		return nil
	}
	found, folder := &cause{Identity: id, file: f}, FindingsFolder
	if at := slices.IndexFunc(s.causes, func(c *cause) bool { return c.known && c.file.HasForm(f) }); at >= 0 {
		f.SameAs, found.known, found.isNewForm, folder = s.causes[at].file.Bug(), true, true, FormsFolder
	}
	if err := saveNew(f, filepath.Join(s.Out, folder, s.target.Engine+"-"+id.Name())); err != nil {
		return err
	}
	if s.credit(found, h); found.known {
		s.causes = append(s.causes, found)
		return nil
	}
	// Had this one come first, it would have explained these. Joining them makes the outcome independent of that order.
	for _, c := range s.causes {
		if !c.known && !found.isFlaky() && id.Covers(c.Identity) {
			c.file.SameAs = f.ID()
			if err := c.file.Save(); err != nil {
				return err
			}
		}
	}
	s.causes = append(s.causes, found)
	var fresh int64
	for _, c := range s.causes {
		if !c.known && !c.isFlaky() && c.file.SameAs == "" && c.file.Finding.Change != oracle.Fix {
			fresh++
		}
	}
	s.Progress.New.Store(fresh)
	if s.Announce != nil {
		s.Announce(found.entry())
	}
	return nil
}

// saveNew never replaces another finding, which an earlier run may have left.
func saveNew(f *corpus.File, name string) error {
	text, err := f.Encode()
	if err != nil {
		return err
	}
	f.Path = name + ".yaml"
	for n := 2; ; n++ {
		if there, err := os.ReadFile(f.Path); err != nil || bytes.Equal(there, text) {
			return corpus.WriteWhole(f.Path, text)
		}
		f.Path = fmt.Sprintf("%s-%d.yaml", name, n)
	}
}
