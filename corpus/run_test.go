package corpus

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/model"
)

// contents counts what a run holds. Gob drops a renamed field in silence, so each kind of part is counted.
func contents(t *testing.T, r *Run) string {
	t.Helper()
	var size, rows, plans, verdicts, divergences int
	for cases, err := range r.Rounds() {
		if err != nil {
			t.Fatal(err)
		}
		all, err := r.Testify(t.Context(), cases, nil)
		if err != nil {
			t.Fatal(err)
		}
		size += cases[0].Data.Size()
		for i, evidence := range all {
			if evidence == nil {
				t.Fatal("there is no evidence on", cases[i].Query)
			}
			rows, verdicts = rows+len(fmt.Sprint(evidence.Outcome.Result.Rows)), verdicts+len(evidence.Verdicts)
			if evidence.Plan != nil {
				plans += len(evidence.Plan.Scans)
			}
			for _, v := range evidence.Verdicts {
				if v.Divergence != nil && v.Divergence.Symptom != "" {
					divergences++
				}
			}
		}
	}
	return fmt.Sprintf("%s, seed %d: %d cases over %d elements; %d bytes of rows, %d scans, %d verdicts, %d divergences",
		r.Info().Label, r.Seed, r.Cases, size, rows, plans, verdicts, divergences)
}

// These runs stand for those that users have kept. Never record them again: add a sample for a new format.
func TestRunsOfFormatOneOpenWhole(t *testing.T) {
	for name, want := range map[string]string{
		"testdata/format1-gremlin.run": "tinkergraph-3.8, seed 3: 25 cases over 16 elements; 370 bytes of rows, 24 scans, 87 verdicts, 1 divergences",
		"testdata/format1-ppl.run":     "opensearch-3.5, seed 3: 12 cases over 17 elements; 2083 bytes of rows, 9 scans, 45 verdicts, 3 divergences",
	} {
		r, err := bothLanguages.ReadRun(name)
		if err != nil {
			t.Fatal(err)
		}
		if got := contents(t, r); got != want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
	}
}

func readRunOf(t *testing.T, content []byte) (*Run, error) {
	t.Helper()
	name := filepath.Join(t.TempDir(), "run")
	if err := os.WriteFile(name, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return bothLanguages.ReadRun(name)
}

func TestRefusesOtherRuns(t *testing.T) {
	good := []byte(samples(t, "testdata/*.run")["testdata/format1-gremlin.run"])
	flipped := bytes.Clone(good)
	flipped[len(flipped)-100]++
	for _, c := range []struct {
		content []byte
		want    string
	}{
		{bytes.Replace(good, []byte("fuzzgen run 1"), []byte("fuzzgen run 2"), 1), "format 2 is newer"},
		{[]byte("language: gremlin"), "is not a run"},
		{good[:len(good)-100], "is damaged"},
		{flipped, "is damaged"},
	} {
		if _, err := readRunOf(t, c.content); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestARunIsSavedByOneSweepAtATime(t *testing.T) {
	dir := t.TempDir()
	name := filepath.Join(dir, "run")
	if err := os.WriteFile(name+".partial", []byte("what a killed sweep left"), 0o600); err != nil {
		t.Fatal(err)
	}
	first, err := CreateRun(name, model.Info{}, 1)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := CreateRun(name, model.Info{}, 2); err == nil {
		t.Error("two sweeps write to one file")
	}
	err = first.Close()
	if left, _ := os.ReadDir(dir); err != nil || len(left) > 0 {
		t.Error(err, left)
	}
}

func FuzzReadRun(f *testing.F) {
	for _, content := range samples(f, "testdata/*.run") {
		f.Add([]byte(content))
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		r, err := readRunOf(t, content)
		if err != nil {
			return
		}
		for cases, err := range r.Rounds() {
			if err == nil && len(cases) == 0 {
				t.Error("a round has no case")
			}
		}
	})
}
