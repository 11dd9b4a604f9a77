package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/crashers"
	"github.com/fuzzgen/fuzzgen/internal/rig"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/oracle"
)

const earlySeconds = 120

var never = math.Inf(1)

// bug is one that somebody else found, with the identity of each of its forms.
type bug struct {
	*corpus.File
	forms []corpus.Identity
}

// sighting is a form of a bug that a sweep shrank and confirmed.
type sighting struct {
	corpus.Identity
	seconds float64
}

// foundAfter is when a sweep first hit what the bug, as a crasher, would have claimed.
func (b bug) foundAfter(sightings []sighting) float64 {
	first := never
	for _, s := range sightings {
		if slices.ContainsFunc(b.forms, func(form corpus.Identity) bool { return form.Covers(s.Identity) }) {
			first = min(first, s.seconds)
		}
	}
	return first
}

// remark says why a bug that was not found may have been missed.
func (b bug) remark(sightings []sighting) string {
	switch {
	case len(b.forms) == 0:
		return "no oracle but its own expectation sees it"
	case slices.ContainsFunc(sightings, func(s sighting) bool { return slices.ContainsFunc(b.forms, s.Covers) }):
		return "a broader finding covers it"
	}
	return ""
}

func (a *adequacy) history(ctx context.Context, target string, sweeps []rig.Sweep) error {
	bugs, err := a.bugsOf(ctx, target, sweeps[0].Target)
	if err != nil {
		return err
	}
	seen, head := make([][]sighting, len(sweeps)), "bug"
	for i, s := range sweeps {
		if seen[i], err = a.sightings(s); err != nil {
			return err
		}
		head += fmt.Sprint("\tseed ", s.Seed)
	}
	table := rig.NewTable("Seconds until a blind sweep of "+sweeps[0].Target+" hit each historical bug", head+"\tmedian\t")
	found, early := make([]float64, len(sweeps)), make([]float64, len(sweeps))
	for _, b := range bugs {
		var times []float64
		for i := range sweeps {
			if times = append(times, b.foundAfter(seen[i])); times[i] < never {
				found[i]++
			}
			if times[i] <= earlySeconds {
				early[i]++
			}
		}
		remark := ""
		if rig.Median(times) == never {
			remark = b.remark(slices.Concat(seen...))
		}
		table.Row("%s%s\t%s", b.ID(), columns(times), remark)
	}
	var cases, seconds []float64
	for _, s := range sweeps {
		cases, seconds = append(cases, float64(s.Cases)), append(seconds, s.Seconds)
	}
	table.Row("found%s\t%s", columns(found), rig.Share(int(rig.Median(found)), len(bugs)))
	table.Row("in %d s%s\t%s", earlySeconds, columns(early), rig.Share(int(rig.Median(early)), int(rig.Median(found))))
	table.Row("cases%s\t\nseconds%s\t", columns(cases), columns(seconds))
	return table.Flush()
}

// columns spells the values and their median.
func columns(values []float64) string {
	var text strings.Builder
	for _, v := range append(slices.Clip(values), rig.Median(values)) {
		fmt.Fprintf(&text, "\t%.0f", v)
	}
	return strings.ReplaceAll(text.String(), "+Inf", "-")
}

// sightings leaves out an unshrunk finding unless its symptom tells its cause, since a long query has the triggers of many bugs.
func (a *adequacy) sightings(s rig.Sweep) ([]sighting, error) {
	var all []sighting
	for _, e := range s.Findings {
		if e.Known {
			return nil, fmt.Errorf("%s is not of a blind sweep: it has the known bug %s", s.Dir, e.ID)
		}
		files := []*corpus.File{e.Case}
		for _, name := range e.OtherForms {
			f, err := a.Languages.Read(filepath.Join(s.Dir, "findings", filepath.Base(name)))
			if err != nil {
				return nil, err
			}
			files = append(files, f)
		}
		for _, f := range files {
			if found := f.Finding; found != nil && !found.Flaky && (found.Telling || !found.Incomplete) {
				all = append(all, sighting{corpus.Identify(f.Case, found), e.FoundAfterSeconds})
			}
		}
	}
	return all, nil
}

// bugsOf reads the bugs that fail on a label. One that is a crasher has that crasher's forms.
// Any other is shrunk on the engine to learn its identity, which is saved for the next time.
func (a *adequacy) bugsOf(ctx context.Context, target, label string) ([]bug, error) {
	files, err := a.Languages.ReadFolder(a.Bugs)
	if err != nil {
		return nil, fmt.Errorf("history needs --bugs: %w", err)
	}
	files = slices.DeleteFunc(files, func(f *corpus.File) bool { return !slices.Contains(f.FailsOn, label) })
	if len(files) == 0 {
		return nil, fmt.Errorf("no case in %s fails on %s", a.Bugs, label)
	}
	known, err := a.Languages.ReadFS(crashers.FS, "crashers")
	if err != nil {
		return nil, err
	}
	unlearnt := slices.DeleteFunc(slices.Clone(files), func(f *corpus.File) bool {
		_, err := a.Languages.Read(a.learntPath(label, f))
		return len(formsOf(f, known)) > 0 || !errors.Is(err, fs.ErrNotExist)
	})
	if len(unlearnt) > 0 {
		if err := a.WithTarget(ctx, target, func(t model.Target, _ model.Language) error { return a.learn(ctx, t, label, unlearnt) }); err != nil {
			return nil, err
		}
	}
	bugs := make([]bug, len(files))
	for i, f := range files {
		if bugs[i] = (bug{f, formsOf(f, known)}); len(bugs[i].forms) > 0 {
			continue
		}
		learnt, err := a.Languages.Read(a.learntPath(label, f))
		if err != nil {
			return nil, err
		}
		bugs[i].forms = formsOf(f, []*corpus.File{learnt})
	}
	return bugs, nil
}

// formsOf returns the identities of the crasher that has the file's name, and of those that are the same bug.
func formsOf(f *corpus.File, known []*corpus.File) []corpus.Identity {
	at := slices.IndexFunc(known, func(k *corpus.File) bool { return k.ID() == f.ID() })
	var forms []corpus.Identity
	for _, k := range known {
		if at >= 0 && k.Bug() == known[at].Bug() && k.Finding != nil && k.Finding.Oracle != "expect" {
			forms = append(forms, corpus.Identify(k.Case, k.Finding))
		}
	}
	return forms
}

func (a *adequacy) learntPath(label string, f *corpus.File) string {
	return filepath.Join(a.Out, "identities", label, f.ID()+".yaml")
}

func (a *adequacy) learn(ctx context.Context, target model.Target, label string, files []*corpus.File) error {
	if target.Info().Label != label {
		return fmt.Errorf("%s has no identity yet; give a --target that is %s, not %s", files[0].Path, label, target.Info().Label)
	}
	judge := &oracle.Judge{Target: target}
	for _, f := range files {
		shrunk, err := sweep.Shrink(ctx, judge, f.Case, oracle.All)
		if err != nil {
			return err
		}
		if shrunk == nil {
			shrunk = &corpus.File{Case: f.Case}
		}
		shrunk.Path = a.learntPath(label, f)
		if err := shrunk.Save(); err != nil {
			return err
		}
	}
	return nil
}
