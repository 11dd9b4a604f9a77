package corpus

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"sync"

	"github.com/klauspost/compress/zstd"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// A saved run is a stream of gobs: a runHead, and a runRound for each dataset.
type (
	runHead struct {
		Kind   string
		Target model.Info
		Seed   uint64
	}
	runRound struct {
		Cases  int
		Packed []byte // a compressed gob of savedRound, so that a long run fits in memory
	}
	savedRound struct {
		File  []byte // a case file, for its dataset
		Cases []savedCase
	}
	savedCase struct {
		Query     string
		PageSize  int
		Unchecked bool
		Evidence  *oracle.Evidence
	}
)

const (
	runKind   = "fuzzgen run %d"
	runFormat = 1
	// The largest rounds, with the rows of each execution over ten thousand documents, unpack to well under this.
	mostRoundBytes = 2 << 30
)

// With these options, neither constructor fails.
var (
	packer   = sync.OnceValue(func() *zstd.Encoder { e, _ := zstd.NewWriter(nil); return e })
	unpacker = sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil, zstd.WithDecoderMaxMemory(mostRoundBytes))
		return d
	})
)

// Run is a recorded sweep. It stands in for its target as an oracle.Reference.
type Run struct {
	Seed  uint64
	Cases int

	name      string
	languages Languages
	target    model.Info
	rounds    []runRound

	mu       sync.Mutex
	packedOf map[model.Dataset][]byte
	open     model.Dataset
	evidence map[caseKey]*oracle.Evidence // over the open dataset
}

type caseKey struct {
	query    string
	pageSize int
}

// ReadRun reads what a RunWriter wrote.
func (ls Languages) ReadRun(name string) (*Run, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	stream := gob.NewDecoder(file)
	var head runHead
	var format int
	if err = stream.Decode(&head); err == nil {
		_, err = fmt.Sscanf(head.Kind, runKind, &format)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is not a run that fuzzgen saved with --save-run", name)
	}
	if format > runFormat {
		return nil, fmt.Errorf("%s: format %d is newer than this fuzzgen, which reads up to %d; upgrade it", name, format, runFormat)
	}
	r := &Run{Seed: head.Seed, name: name, languages: ls, target: head.Target, packedOf: map[model.Dataset][]byte{}}
	for {
		var round runRound
		if err := stream.Decode(&round); errors.Is(err, io.EOF) && r.Cases > 0 {
			return r, nil
		} else if err != nil {
			return nil, r.damaged(err)
		}
		// So that damage shows before a server is touched, and not an hour into the sweep.
		if _, err := r.unpack(round.Packed); err != nil {
			return nil, err
		}
		r.rounds, r.Cases = append(r.rounds, round), r.Cases+round.Cases
	}
}

func (r *Run) damaged(err error) error { return fmt.Errorf("%s is damaged: %w", r.name, err) }

func (r *Run) unpack(packed []byte) (round savedRound, err error) {
	plain, err := unpacker().DecodeAll(packed, nil)
	if err == nil {
		err = gob.NewDecoder(bytes.NewReader(plain)).Decode(&round)
	}
	if err != nil {
		return round, r.damaged(err)
	}
	return round, nil
}

// Rounds yields the cases over each dataset, as they ran.
func (r *Run) Rounds() iter.Seq2[[]model.Case, error] {
	return func(yield func([]model.Case, error) bool) {
		for _, round := range r.rounds {
			if !yield(r.cases(round.Packed)) {
				return
			}
		}
	}
}

// A deriver reads sentences of a grammar, whose names and types need not fit the dataset.
type deriver interface {
	Derived(text string, data model.Dataset) (model.Query, error)
}

func (r *Run) cases(packed []byte) ([]model.Case, error) {
	round, err := r.unpack(packed)
	if err != nil {
		return nil, err
	}
	f, err := r.languages.Decode(r.name, bytes.NewReader(round.File))
	if err != nil {
		return nil, err
	}
	cases := make([]model.Case, len(round.Cases))
	for i, saved := range round.Cases {
		cases[i] = model.Case{Language: f.Language, Data: f.Data, PageSize: saved.PageSize}
		parse := f.Language.Parse
		if lenient, ok := f.Language.(deriver); ok && saved.Unchecked {
			parse = lenient.Derived
		}
		if cases[i].Query, err = parse(saved.Query, f.Data); err != nil {
			return nil, fmt.Errorf("%s: %s: %w", r.name, saved.Query, err)
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.packedOf[f.Data] = packed
	return cases, nil
}

// Info implements oracle.Reference.
func (r *Run) Info() model.Info { return r.target }

// IsRecord implements oracle.Reference.
func (*Run) IsRecord() bool { return true }

// Forget implements oracle.Reference.
func (*Run) Forget() {}

// Testify implements oracle.Reference.
func (r *Run) Testify(_ context.Context, cases []model.Case, _ []oracle.Oracle) ([]*oracle.Evidence, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	evidence := make([]*oracle.Evidence, len(cases))
	for i, c := range cases {
		packed, recorded := r.packedOf[c.Data]
		if !recorded {
			continue
		}
		if c.Data != r.open {
			round, err := r.unpack(packed)
			if err != nil {
				return nil, err
			}
			r.open, r.evidence = c.Data, map[caseKey]*oracle.Evidence{}
			for _, saved := range round.Cases {
				r.evidence[caseKey{saved.Query, saved.PageSize}] = saved.Evidence
			}
		}
		evidence[i] = r.evidence[caseKey{c.Query.String(), c.PageSize}]
	}
	return evidence, nil
}
