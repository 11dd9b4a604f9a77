package suite

import (
	"bytes"
	"crypto/md5" //nolint:gosec // the format's digest, which guards nothing
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/model/input"
)

// Report is what one server answered.
type Report struct {
	Meta  json.RawMessage `json:"meta"` // for people; its keys and their types vary
	Cases []*Record       `json:"cases"`
}

// Record is one case of a Report: an error, or a digest.
type Record struct {
	Section string  `json:"section"`
	Name    string  `json:"name"`
	Err     *string `json:"err,omitempty"`
	*Digest
	// Faults are what fuzzgen's own oracles found, on this server alone.
	Faults []string `json:"faults,omitempty"`
}

// Digest stands for a set of ids, duplicates included, or for a number.
type Digest struct {
	N    int      `json:"n"`
	Uniq int      `json:"uniq"`
	Hash string   `json:"h"`
	IDs  []string `json:"ids,omitzero"`
}

const (
	mostIDs   = 20_000
	mostError = 110
)

func digestOf(ids []string) *Digest {
	sorted := append([]string{}, ids...)
	slices.Sort(sorted)
	sum := md5.Sum([]byte(strings.Join(sorted, "\n"))) //nolint:gosec // as above
	d := &Digest{N: len(ids), Uniq: len(slices.Compact(slices.Clone(sorted))), Hash: fmt.Sprintf("%.6x", sum)}
	if len(ids) <= mostIDs {
		d.IDs = sorted
	}
	return d
}

func scalar(value int) *Digest {
	return &Digest{N: value, Uniq: value, Hash: "v" + strconv.Itoa(value)}
}

func (r *Record) String() string {
	if r.Err != nil {
		return fmt.Sprintf("ERR   %s %-72s %s", r.Section, r.Name, strings.Join(strings.Fields(*r.Err), " "))
	}
	return fmt.Sprintf("CASE  %s %-72s n=%d uniq=%d h=%s", r.Section, r.Name, r.N, r.Uniq, r.Hash)
}

// ReadReport reads a report of fuzzgen or of hugegraph-oracle-suite.
func ReadReport(name string) (*Report, error) {
	content, err := input.ReadFile(name, input.Report)
	if err != nil {
		return nil, err
	}
	var report Report
	if err := input.JSON(content, &report); err != nil {
		return nil, fmt.Errorf("%w; it is not a report of the suite", input.Locate(name, err))
	}
	if len(report.Cases) == 0 {
		return nil, fmt.Errorf("%s is not a report of the suite: it has no cases", name)
	}
	for i, r := range report.Cases {
		if r == nil || r.Section == "" || r.Name == "" || r.Err == nil && (r.Digest == nil || r.Hash == "") {
			return nil, fmt.Errorf("%s: case %d needs a section, a name, and either err or n, uniq and h", name, i+1)
		}
	}
	return &report, nil
}

// Save writes the report.
func (r *Report) Save(name string) error {
	var content bytes.Buffer
	encoder := json.NewEncoder(&content)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(r); err != nil {
		return err
	}
	return corpus.WriteWhole(name, content.Bytes())
}

// find returns the record that pairs with one of another report, or nil.
func (r *Report) find(other *Record) *Record {
	if at := slices.IndexFunc(r.Cases, func(c *Record) bool { return c.Section == other.Section && c.Name == other.Name }); at >= 0 {
		return r.Cases[at]
	}
	return nil
}
