package sweep

import (
	"cmp"
	"slices"
	"time"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/gen"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// SummaryFormat is the version of summary.json.
const SummaryFormat = 1

// Summary is the outcome of a sweep, as summary.json has it.
type Summary struct {
	Format      int    `json:"format"`
	Target      string `json:"target"`
	Reference   string `json:"reference,omitempty"`
	TargetFlags string `json:"target_flags,omitempty"` // name the target in a command, without credentials
	Engine      string `json:"engine"`
	Language    string `json:"language"`
	Part
	Merged        []Part  `json:"merged,omitempty"` // the runs that it joins, if it is a merge
	Error         string  `json:"error,omitempty"`  // why it could not check all that it should
	Seconds       float64 `json:"seconds"`          // spent sweeping, without start-up
	ShrinkSeconds float64 `json:"shrink_seconds"`   // the part of that spent on sorting and shrinking
	Counts
	Skipped  int      `json:"skipped"`  // cases passed over because they would hit a bug again
	Unsorted int      `json:"unsorted"` // divergences that there was no time to put down to a cause
	Findings []*Entry `json:"findings"`

	Oracles  map[string]*OracleCounts `json:"oracles"`
	Refusals map[string]int           `json:"refusals"`
	Commands map[string]*Counts       `json:"commands"`
	Pairs    map[string]int           `json:"pairs"` // compared cases with one command right after another, as "a b"
	// Interlocks counts the compared cases with one command anywhere after another, as "a b".
	Interlocks map[string]int `json:"interlocks"`
	// FieldTypes counts the compared cases by a type of field, and then by the command that read it.
	FieldTypes map[string]map[string]int `json:"field_types"`

	Grammar *GrammarCoverage `json:"grammar,omitempty"`

	Kept []model.Kept `json:"-"` // the cases of a guided sweep that reached something new
}

// Part names the work of one run.
type Part struct {
	Seed   uint64 `json:"seed"`
	Shard  int    `json:"shard,omitempty"`
	Shards int    `json:"shards,omitempty"`
}

// Counts follow cases through a sweep.
type Counts struct {
	Cases    int `json:"cases"`
	Accepted int `json:"accepted"`
	NonEmpty int `json:"non_empty"`
	Compared int `json:"compared"`
}

// OracleCounts say how often an oracle gave a verdict, and why it did not.
type OracleCounts struct {
	Verdicts    int            `json:"verdicts"`
	Divergences int            `json:"divergences"`
	Abstentions map[string]int `json:"abstentions"`
}

// Entry is one bug that a sweep hit.
type Entry struct {
	ID                string      `json:"id"`
	File              string      `json:"file"`
	Oracle            string      `json:"oracle"`
	Query             string      `json:"query"`
	Message           string      `json:"message"`
	Title             string      `json:"title,omitempty"`
	Change            oracle.Mark `json:"change,omitempty"` // with a reference: regression, fix or change
	Known             bool        `json:"known"`
	Flaky             bool        `json:"flaky,omitempty"`
	Incomplete        bool        `json:"incomplete,omitempty"`
	Unchecked         bool        `json:"unchecked,omitempty"` // the query may not be valid
	Hits              int         `json:"hits"`
	FoundAfterSeconds float64     `json:"found_after_seconds"`
	OtherForms        []string    `json:"other_forms,omitempty"` // files
	NewForms          []string    `json:"new_forms,omitempty"`   // files of this run that are in a known bug's family

	Case *corpus.File `json:"-"`
}

// IsNew reports whether the entry fails the run.
func (e *Entry) IsNew() bool { return !e.Known && !e.Flaky && e.Change != oracle.Fix }

func newSummary(options Options, target model.Info) *Summary {
	return &Summary{
		Format: SummaryFormat, Target: target.Label, Engine: target.Engine, Language: target.Language,
		Part: Part{options.Seed, options.Shard.Index, options.Shard.Count}, FieldTypes: map[string]map[string]int{},
		Oracles: map[string]*OracleCounts{}, Refusals: map[string]int{}, Commands: map[string]*Counts{}, Pairs: map[string]int{},
		Interlocks: map[string]int{},
	}
}

func (c *Counts) add(report *oracle.Report) {
	c.Cases++
	if report.Refusal == "" {
		c.Accepted++
	}
	if report.Rows > 0 {
		c.NonEmpty++
	}
	if report.Compared() {
		c.Compared++
	}
}

func (s *Summary) count(report *oracle.Report) {
	if s.add(report); report.Refusal != "" {
		s.Refusals[report.Refusal]++
	}
	steps := report.Case.Query.Steps()
	for i, name := range steps {
		if s.Commands[name] == nil {
			s.Commands[name] = &Counts{}
		}
		if !slices.Contains(steps[:i], name) {
			s.Commands[name].add(report)
		}
	}
	if report.Compared() {
		s.CountFeatures(report.Case.Query)
	}
	for _, v := range report.Verdicts {
		if s.Oracles[v.Oracle] == nil {
			s.Oracles[v.Oracle] = &OracleCounts{Abstentions: map[string]int{}}
		}
		counts := s.Oracles[v.Oracle]
		if v.Abstained != "" {
			counts.Abstentions[v.Abstained]++
		} else if counts.Verdicts++; v.Divergence != nil {
			counts.Divergences++
		}
	}
}

// CountFeatures adds a query that was compared.
func (s *Summary) CountFeatures(q model.Query) {
	steps := q.Steps()
	for i := 1; i < len(steps); i++ {
		s.Pairs[steps[i-1]+" "+steps[i]]++
	}
	for _, name := range gen.Interlocks(steps) {
		s.Interlocks[name]++
	}
	if user, ok := q.(model.FieldUser); ok {
		s.countFieldTypes(user.FieldUses())
	}
}

func (s *Summary) countFieldTypes(uses []model.FieldUse) {
	for i, use := range uses {
		if s.FieldTypes[use.Type] == nil {
			s.FieldTypes[use.Type] = map[string]int{}
		}
		if !slices.Contains(uses[:i], use) {
			s.FieldTypes[use.Type][use.Step]++
		}
	}
}

func (c *cause) entry() *Entry {
	f := c.file
	e := &Entry{
		ID: f.ID(), File: f.Path, Query: f.Query.String(), Title: f.Title, Message: c.Symptom, Known: c.known, Flaky: c.isFlaky(),
		Unchecked: model.IsUnchecked(f.Query), Hits: c.hits, FoundAfterSeconds: seconds(c.first), Case: f,
	}
	if f.Finding != nil {
		e.Oracle, e.Message, e.Incomplete = f.Finding.Oracle, f.Finding.Message, f.Finding.Incomplete
		e.Change = f.Finding.Change
	}
	return e
}

func seconds(d time.Duration) float64 { return d.Round(time.Millisecond).Seconds() }

// entries has one entry for each bug that was hit, in whichever of its forms.
func (s *sweep) entries() []*Entry {
	byID := map[string]*cause{}
	for _, c := range s.causes {
		byID[c.file.ID()] = c
	}
	entries, of := []*Entry{}, map[*corpus.File]*Entry{}
	for _, c := range s.causes {
		bug := c
		for range s.causes { // bounded, in case same_as goes round in a circle
			if byID[bug.file.SameAs] == nil {
				break
			}
			bug = byID[bug.file.SameAs]
		}
		if c.hits == 0 {
			continue
		}
		if of[bug.file] == nil {
			of[bug.file] = bug.entry()
			of[bug.file].Hits, of[bug.file].FoundAfterSeconds, entries = 0, seconds(c.first), append(entries, of[bug.file])
		}
		e := of[bug.file]
		if e.Hits, e.FoundAfterSeconds = e.Hits+c.hits, min(e.FoundAfterSeconds, seconds(c.first)); c.isNewForm {
			e.NewForms = append(e.NewForms, c.file.Path)
		} else if c.file != bug.file {
			e.OtherForms = append(e.OtherForms, c.file.Path)
		}
	}
	SortEntries(entries)
	return entries
}

// SortEntries puts first what most needs a reader, and otherwise what was found first.
func SortEntries(entries []*Entry) {
	rank := func(e *Entry) int {
		return slices.Index([]bool{e.Known, e.Flaky, e.Change == oracle.Fix, e.Unchecked, e.Change == oracle.Changed, true}, true)
	}
	slices.SortStableFunc(entries, func(a, b *Entry) int {
		return cmp.Or(rank(b)-rank(a), cmp.Compare(a.FoundAfterSeconds, b.FoundAfterSeconds))
	})
}

func (s *sweep) finish() {
	s.summary.Seconds, s.summary.ShrinkSeconds = seconds(time.Since(s.start)), seconds(s.triaged)
	if s.guide != nil {
		s.summary.Kept = s.guide.Kept()
	}
	if s.summary.Findings = s.entries(); s.Reference != nil {
		s.summary.Reference = s.Reference.Info().Label
		for _, e := range s.summary.Findings {
			if e.Known { // only a regression has the symptom of a crasher
				e.Change = oracle.Regression
			}
		}
	}
}

// IsVacuous reports whether the run checked nothing, so that its silence means nothing.
func (s *Summary) IsVacuous() bool {
	verdicts, comparesRows := 0, false
	for name, counts := range s.Oracles {
		verdicts, comparesRows = verdicts+counts.Verdicts, comparesRows || oracle.JudgesRows(name)
	}
	if counts := s.Oracles["reference"]; counts != nil && counts.Verdicts == 0 {
		return true
	}
	return verdicts == 0 || s.Accepted == 0 || comparesRows && s.Compared == 0
}
