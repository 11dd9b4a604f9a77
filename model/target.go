package model

import (
	"context"
	"strconv"
	"strings"
)

// Target is an engine to check. One goroutine uses it at a time. An error from
// any method is trouble with the infrastructure: never a finding, and never a pass.
type Target interface {
	Info() Info
	// Load replaces all that was loaded before, and leaves no trace of it.
	Load(ctx context.Context, data Dataset) error
	// Run executes a batch over the loaded dataset, as concurrently as suits the engine, and returns an outcome for each.
	Run(ctx context.Context, batch []Execution) ([]Outcome, error)
	// Close removes what was loaded and restores what was changed.
	Close() error
}

// Info describes a target.
type Info struct {
	Language string // "gremlin" or "ppl"
	Engine   string // "hugegraph", "janusgraph", "tinkergraph" or "opensearch"
	Version  Version
	Dialect  Version // of the language: TinkerPop's, or the SQL plugin's
	Label    string  // as in fails_on: "hugegraph-1.7"
	// Strategies are the optimisations that Execution.Without can name.
	Strategies   []string
	Cursors      []Interface // where it can page with a cursor
	Caches       bool        // it may answer a repeated query from a cache
	Transactions bool        // it can run what a Transactor returns
}

// Version is a dotted release number. The empty Version is newer than any other.
type Version string

// AtLeast compares the numbers that both versions have, and ignores a suffix such as -SNAPSHOT.
func (v Version) AtLeast(other Version) bool {
	a, b := v.numbers(), other.numbers()
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return a[i] > b[i]
		}
	}
	return true
}

func (v Version) numbers() []int {
	release, _, _ := strings.Cut(string(v), "-")
	var numbers []int
	for part := range strings.SplitSeq(release, ".") {
		n, err := strconv.Atoi(part)
		if err != nil {
			break
		}
		numbers = append(numbers, n)
	}
	return numbers
}

// Interface is a way into an engine.
type Interface uint8

// A query travels in its own language, or as the equivalent REST listing.
const (
	Native Interface = iota
	REST
)

// Execution is one way to run a query.
type Execution struct {
	Query    Query
	Unpushed bool   // with pushdown off, or without all of Info.Strategies
	Without  string // without this one of Info.Strategies
	Explain  bool   // return the Plan and no Result
	PageSize int    // follow the engine's cursor to the end, at this size
	Via      Interface
	Repeat   int // tells apart executions that are otherwise the same; they run after the first
	// Order picks one of the orders that Info.Strategies allow, the same on every server. 0 is the one that the server took by chance at its start.
	Order int
}

// Outcome is what came of an Execution: a Failure, or else a Result or a Plan.
type Outcome struct {
	Result  Result
	Pages   []int // the length of each page
	Plan    *Plan
	Failure *Failure
}

// Failure is an engine's error in answer to a query.
type Failure struct {
	// Refusal is the reason why the engine may decline this query, as a short constant. It is empty for a defect.
	Refusal string
	// Rejected says that the engine blames the query (its syntax, names or types) and did not break inside.
	// That is still a defect when the query is known to be valid.
	Rejected bool
	Class    string // the exception, without its package
	Message  string // normalised: the same for every hit of one bug, so without names, values, ids or positions
	Frame    string // the top frame in the engine's own code, without a line number
	Detail   string // the message as the engine gave it
}

// EngineStuck is the Class of a Failure that harms the engine until it is restarted, so that the query must not be run again.
const EngineStuck = "EngineStuck"

// Signature is the same for every hit of one defect.
func (f *Failure) Signature() string {
	signature := f.Class
	if f.Message != "" {
		signature += ": " + f.Message
	}
	if f.Frame != "" {
		signature += " at " + f.Frame
	}
	return signature
}

// Plan is an engine's account of how it runs a query.
type Plan struct {
	Text     string
	Scans    []Scan
	Fallback bool // another engine ran it, which knows no pushdown
}

// Scan is one read of stored data in a Plan.
type Scan struct {
	Source string // the logical name
	Pushed []Push // in order
}

// Push is one operation that a Scan took over.
type Push struct {
	Token  string // "FILTER"
	Detail string // its argument, as printed
}

// LoadError is the error of Target.Load when the engine is well but will not take the dataset.
type LoadError struct{ Failure *Failure }

func (e *LoadError) Error() string {
	return "the engine did not take the data: " + e.Failure.Class + ": " + e.Failure.Detail
}
