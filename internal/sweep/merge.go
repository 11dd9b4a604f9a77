package sweep

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/model"
)

// Parts lists the runs that the summary is of.
func (s *Summary) Parts() []Part {
	if s.Merged != nil {
		return s.Merged
	}
	return []Part{s.Part}
}

func (p Part) String() string {
	if p.Shards == 0 {
		return fmt.Sprint("seed ", p.Seed)
	}
	return fmt.Sprintf("shard %d/%d of seed %d", p.Shard, p.Shards, p.Seed)
}

// CheckMergeable refuses runs on different targets, and runs that would be counted twice.
func CheckMergeable(runs []*Summary) error {
	var parts []Part
	for _, run := range runs {
		if run.Target != runs[0].Target {
			return fmt.Errorf("one run is on %s and another on %s; merge each target by itself", runs[0].Target, run.Target)
		}
		if run.Reference != runs[0].Reference {
			return fmt.Errorf("one run has the reference %q and another %q", runs[0].Reference, run.Reference)
		}
		for _, part := range run.Parts() {
			if at := slices.IndexFunc(parts, part.overlaps); at >= 0 {
				return fmt.Errorf("%s has cases of %s again", part, parts[at])
			}
			parts = append(parts, part)
		}
	}
	return nil
}

func (p Part) overlaps(other Part) bool {
	return p.Seed == other.Seed && (p.Shards != other.Shards || p.Shard == other.Shard)
}

// Merge joins runs that passed CheckMergeable, and saves their findings under out.
// Each entry that is not a known bug must have its Case.
func Merge(runs []*Summary, out string) (*Summary, error) {
	first := runs[0]
	target := model.Info{Label: first.Target, Engine: first.Engine, Language: first.Language}
	merged := newSummary(Options{Seed: first.Seed}, target)
	merged.TargetFlags, merged.Reference = first.TargetFlags, first.Reference
	var entries []*Entry
	var problems []string
	for _, run := range runs {
		merged.addRun(run)
		entries = append(entries, run.Findings...)
		if run.Error != "" {
			problems = append(problems, fmt.Sprintf("%s: %s", run.Part, run.Error))
		}
	}
	merged.Error = strings.Join(append(problems, missingShards(merged.Merged)...), "; ")

	s := &sweep{Options: Options{Out: out, Progress: &Progress{}}, target: target}
	if err := s.recordAgain(slices.DeleteFunc(slices.Clone(entries), func(e *Entry) bool { return e.Known })); err != nil {
		return nil, err
	}
	known := joinKnown(entries)
	for _, e := range known {
		if err := e.copyForms(out); err != nil {
			return nil, err
		}
	}
	merged.Findings = append(s.entries(), known...)
	SortEntries(merged.Findings)
	return merged, nil
}

func missingShards(parts []Part) []string {
	var missing []string
	seen := slices.Clone(parts)
	for _, part := range parts {
		for part.Shard = 1; part.Shard <= part.Shards; part.Shard++ {
			if !slices.Contains(seen, part) {
				seen, missing = append(seen, part), append(missing, part.String()+" is missing")
			}
		}
	}
	return missing
}

// recordAgain gives one sweep the hits of all, so that it tells their causes apart as it does its own.
// The best form of a bug comes first, and so stands for it, whatever the order of the shards.
func (s *sweep) recordAgain(entries []*Entry) error {
	rank := func(e *Entry) int { return -slices.Index([]bool{e.Flaky, e.Incomplete, e.Unchecked, true}, true) }
	slices.SortFunc(entries, func(a, b *Entry) int {
		return cmp.Or(rank(a)-rank(b), len(a.Query)-len(b.Query), strings.Compare(a.Query, b.Query), a.Case.Data.Size()-b.Case.Data.Size())
	})
	for _, e := range entries {
		h := &hit{at: time.Duration(e.FoundAfterSeconds * float64(time.Second))}
		for range max(e.Hits, 1) {
			if err := s.record(h, e.Case); err != nil {
				return err
			}
		}
	}
	return nil
}

func joinKnown(entries []*Entry) []*Entry {
	var joined []*Entry
	for _, e := range entries {
		if at := slices.IndexFunc(joined, func(other *Entry) bool { return other.ID == e.ID }); e.Known && at >= 0 {
			joined[at].Hits += e.Hits
			joined[at].NewForms = slices.Concat(joined[at].NewForms, e.NewForms)
			joined[at].FoundAfterSeconds = min(joined[at].FoundAfterSeconds, e.FoundAfterSeconds)
		} else if e.Known {
			joined = append(joined, new(*e))
		}
	}
	return joined
}

// copyForms brings the entry's new forms under out, one of each name.
func (e *Entry) copyForms(out string) error {
	var copies []string
	for _, name := range e.NewForms {
		to := filepath.Join(out, FormsFolder, filepath.Base(name))
		if slices.Contains(copies, to) {
			continue
		}
		text, err := os.ReadFile(name)
		if err == nil {
			err = corpus.WriteWhole(to, text)
		}
		if err != nil {
			return err
		}
		copies = append(copies, to)
	}
	e.NewForms = copies
	return nil
}
