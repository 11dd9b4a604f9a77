package corpus

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/gofrs/flock"
	"github.com/klauspost/compress/zstd"

	"github.com/fuzzgen/fuzzgen/model"
)

// StoreFormat is the version of the stores that this release writes, and the newest that it reads.
const StoreFormat = 1

const (
	storeSuffix = ".json.zst"
	// The oldest rounds give way to keep a store within these.
	mostStoredRounds = 200
	mostStoredBytes  = 4 << 20
	// No store that fuzzgen wrote unpacks to more than this.
	mostUnpacked = 2 * mostStoredBytes
)

// Store holds the cases that reached something new on one engine.
type Store struct {
	Format int           `json:"format"`
	Rounds []storedRound `json:"rounds"` // the oldest first
}

type storedRound struct {
	File  string           `json:"file"` // a case file, for its dataset
	Cases []model.KeptCase `json:"cases"`
}

var unsafeInName = regexp.MustCompile(`[^\w.]+`)

// StorePath names a target's store in a folder. A case that was drawn for one engine or dialect may not be valid on another.
func StorePath(dir string, target model.Info) string {
	return filepath.Join(dir, unsafeInName.ReplaceAllString(target.Engine+"-"+string(target.Dialect), "-")+storeSuffix)
}

// NewStore holds what a run kept.
func NewStore(kept []model.Kept) (*Store, error) {
	s := &Store{Format: StoreFormat}
	for _, k := range kept {
		for _, c := range k.Cases {
			q, err := k.Language.Parse(c.Query, k.Data)
			if err != nil {
				continue
			}
			text, err := (&File{Case: model.Case{Language: k.Language, Data: k.Data, Query: q}}).Encode()
			if err != nil {
				return nil, err
			}
			s.Rounds = append(s.Rounds, storedRound{string(text), k.Cases})
			break
		}
	}
	return s, nil
}

// ReadStores reads the stores of a folder, by the names of their files. A folder that is not there yet has none.
func ReadStores(dir string) (map[string]*Store, error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	stores := map[string]*Store{}
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, storeSuffix) {
			if stores[name], err = ReadStore(filepath.Join(dir, name)); err != nil {
				return nil, err
			}
		}
	}
	return stores, nil
}

// ReadStore reads a store. One that is not there yet is empty.
func ReadStore(name string) (*Store, error) {
	file, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return &Store{Format: StoreFormat}, nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	s, err := decodeStore(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return s, nil
}

func decodeStore(packed io.Reader) (*Store, error) {
	damaged := func(cause error) error {
		return fmt.Errorf("this is not a corpus, or it is damaged (%w); delete it to start a new one", cause)
	}
	unpacking, err := zstd.NewReader(packed, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(mostUnpacked))
	if err != nil {
		return nil, err
	}
	defer unpacking.Close()
	text, err := io.ReadAll(io.LimitReader(unpacking, mostUnpacked+1))
	if err != nil {
		return nil, damaged(err)
	}
	if len(text) > mostUnpacked {
		return nil, damaged(fmt.Errorf("it unpacks to more than %s", humanize.IBytes(mostUnpacked)))
	}
	// The version comes first, since a newer format may give any other key another type.
	var head struct{ Format int }
	switch err := json.Unmarshal(text, &head); {
	case err != nil:
		return nil, damaged(err)
	case head.Format < 1:
		return nil, damaged(errors.New("it has no format"))
	case head.Format > StoreFormat:
		return nil, fmt.Errorf("format %d is newer than this fuzzgen, which reads up to %d; upgrade it", head.Format, StoreFormat)
	}
	var s Store
	if err := json.Unmarshal(text, &s); err != nil {
		return nil, damaged(err)
	}
	return JoinStores(&s), nil
}

// Kept returns the rounds in a language. It passes over any that can no longer be read, as a change to the manifest may cause.
func (s *Store) Kept(language model.Language) []model.Kept {
	var kept []model.Kept
	for _, round := range s.Rounds {
		if f, err := (Languages{language}).Decode("", strings.NewReader(round.File)); err == nil {
			kept = append(kept, model.Kept{Language: language, Data: f.Data, Cases: round.Cases})
		}
	}
	return kept
}

// Cases counts the cases of all rounds.
func (s *Store) Cases() int {
	n := 0
	for _, round := range s.Rounds {
		n += len(round.Cases)
	}
	return n
}

// JoinStores takes the newest round of each store in turn, so that each has its share of the room.
func JoinStores(stores ...*Store) *Store {
	var rounds []storedRound
	for age, more := 1, true; more; age++ {
		more = false
		for _, s := range stores {
			if at := len(s.Rounds) - age; at >= 0 {
				rounds, more = append(rounds, s.Rounds[at]), true
			}
		}
	}
	slices.Reverse(rounds)
	return bounded(rounds)
}

// bounded keeps the newest rounds that fit, each once.
func bounded(rounds []storedRound) *Store {
	s, seen, size := &Store{Format: StoreFormat}, map[string]bool{}, 0
	for _, round := range slices.Backward(rounds) {
		text, _ := json.Marshal(round) // it has only strings and numbers
		if len(s.Rounds) == mostStoredRounds {
			break
		}
		if !seen[string(text)] && size+len(text) <= mostStoredBytes {
			seen[string(text)], size, s.Rounds = true, size+len(text), append(s.Rounds, round)
		}
	}
	slices.Reverse(s.Rounds)
	return s
}

// Save replaces the file with the store.
func (s *Store) Save(name string) error {
	var text bytes.Buffer
	if err := json.NewEncoder(&text).Encode(bounded(s.Rounds)); err != nil {
		return err
	}
	return WriteWhole(name, packer().EncodeAll(text.Bytes(), nil))
}

// AddTo puts the store's rounds after those of the file. Runs that share the file take turns.
func (s *Store) AddTo(name string) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(filepath.Dir(name), ".lock"), flock.SetPermissions(0o644))
	if err := lock.Lock(); err != nil {
		return fmt.Errorf("locking %s: %w", lock.Path(), err)
	}
	defer lock.Close()
	earlier, err := ReadStore(name)
	if err != nil {
		return err
	}
	return (&Store{Rounds: slices.Concat(earlier.Rounds, s.Rounds)}).Save(name)
}
