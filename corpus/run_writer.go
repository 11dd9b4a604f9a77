package corpus

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/gofrs/flock"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// RunWriter records the cases of a sweep, with what the target made of each.
type RunWriter struct {
	name    string
	file    *os.File
	lock    *flock.Flock
	stream  *gob.Encoder
	first   model.Case
	pending []savedCase
	total   int
	err     error
}

// CreateRun begins a record. An earlier one of that name stays until Close.
func CreateRun(name string, target model.Info, seed uint64) (*RunWriter, error) {
	// Under a fixed name, what a killed run left is overwritten by the next.
	partial := name + ".partial"
	lock := flock.New(partial+".lock", flock.SetPermissions(0o644))
	if locked, err := lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, fmt.Errorf("another sweep is saving its run as %s", name)
	}
	file, err := os.Create(partial)
	if err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	w := &RunWriter{name: name, file: file, lock: lock, stream: gob.NewEncoder(file)}
	w.err = w.stream.Encode(runHead{fmt.Sprintf(runKind, runFormat), target, seed})
	return w, nil
}

// Add records the report of a Judge that is a Witness. Close returns any error.
func (w *RunWriter) Add(report *oracle.Report) {
	if report.Case.Data != w.first.Data {
		w.flush()
		w.first = report.Case
	}
	evidence := *report.Evidence
	evidence.Verdicts = slices.Clone(evidence.Verdicts)
	for i, v := range evidence.Verdicts {
		if v.Divergence != nil {
			plain := *v.Divergence
			plain.Suspects, evidence.Verdicts[i].Divergence = nil, &plain
		}
	}
	w.pending = append(w.pending, savedCase{report.Case.Query.String(), report.Case.PageSize, model.IsUnchecked(report.Case.Query), &evidence})
}

func (w *RunWriter) flush() {
	cases := w.pending
	if w.pending = nil; len(cases) == 0 || w.err != nil {
		return
	}
	var plain bytes.Buffer
	text, err := (&File{Case: w.first}).Encode()
	if w.err = errors.Join(err, gob.NewEncoder(&plain).Encode(savedRound{text, cases})); w.err == nil {
		w.err, w.total = w.stream.Encode(runRound{len(cases), packer().EncodeAll(plain.Bytes(), nil)}), w.total+len(cases)
	}
}

// Close puts the record in place, unless it is empty.
func (w *RunWriter) Close() error {
	w.flush()
	err := errors.Join(w.err, w.file.Close())
	if err == nil && w.total > 0 {
		err = os.Rename(w.file.Name(), w.name)
	}
	_ = os.Remove(w.file.Name()) // it is gone if all went well
	_ = w.lock.Close()
	_ = os.Remove(w.lock.Path())
	if err != nil {
		return fmt.Errorf("saving the run: %w", err)
	}
	return nil
}
