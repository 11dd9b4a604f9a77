package model

import (
	"iter"

	"github.com/goccy/go-yaml/ast"
)

// Case is one query over one dataset.
type Case struct {
	Language Language
	Data     Dataset
	Query    Query
	Earlier  []Query // run first, for what they leave in an engine's cache
	PageSize int     // page through the query at this size; 0 for not at all
	Expect   *Expect // the right answer as a person declared it, if any
}

// Language reads and generates the cases of one query language.
type Language interface {
	Name() string
	// DatasetKey is the case file's key for the dataset.
	DatasetKey() string
	// DecodeDataset reads the value of that key strictly. Its errors carry the line; see ErrorAt.
	DecodeDataset(node ast.Node) (Dataset, error)
	// Parse reads a query as a person types it. A query that goes beyond the model parses too, provided
	// that it only reads. One that the model can show not to fit the dataset is an error.
	Parse(text string, data Dataset) (Query, error)
	// DrawDataset generates a dataset for the target, and says how many cases it is worth.
	DrawDataset(d *Draw, target Info) (data Dataset, cases int)
	// DrawCase generates a valid case over the dataset.
	DrawCase(d *Draw, data Dataset, target Info) Case
	// Declarations lists the built-in commands or steps, with the manifest's applied over them.
	Declarations() []Declaration
}

// Declaration is what fuzzgen knows of one command or step of a grammar.
type Declaration struct {
	Rule string // the grammar rule that it claims
	Name string // as Query.Steps gives it
	Skip string // why it is not generated
	User bool   // it comes from the manifest
	// Sample draws a whole query that uses it, in the syntax of the given version. It is nil for a skip.
	Sample func(d *Draw, target Info) string
}

// Dataset is a schema with its data. It is immutable, a pointer, and marshals itself as YAML.
type Dataset interface {
	// Size is the number of documents or elements.
	Size() int
	// Keep returns the dataset with only the marked ones of its Size items, and without what depends on the others.
	Keep(keep []bool) Dataset
	// Reductions yields strictly simpler datasets, the boldest first: less schema, fewer and plainer values.
	// The caller checks that the query still parses over each.
	Reductions(q Query) iter.Seq[Dataset]
}

// Query is a parsed query, bound to its dataset. It is immutable.
type Query interface {
	// String is text that Parse reads back as the same query.
	String() string
	// Steps names the top-level commands or steps, the source first.
	Steps() []string
	// Keep returns the query with only the marked ones of its Steps, if that is valid.
	Keep(keep []bool) (Query, bool)
	// Reductions yields valid and strictly simpler queries, the boldest first. Those that only drop
	// top-level steps are left to Keep.
	Reductions() iter.Seq[Query]
	// Contract says what any two right results have in common.
	Contract() Contract
	// Traits names, coarsely, what the query and the schema under it make an engine do: the kinds of command,
	// operator, field and access path. The traits of a minimal case are its bug's trigger: a case with the same
	// symptom and all of them has the same cause. So two forms of one bug should share traits, two bugs should
	// not, and adding to a query should not take a trait away. Names, literals and plain output steps have none.
	Traits() []string
}

// Rewriter is a Query with simplifications that change it and its dataset together, such as plainer types and values.
type Rewriter interface {
	Rewritings() iter.Seq2[Dataset, Query]
}

// Staged is a Query whose parts hand typed columns to one another.
type Staged interface {
	// Inputs returns queries without rows, whose columns are those that some part of it reads.
	Inputs() []Query
}

// Evaluator is a Query that fuzzgen can answer by itself.
type Evaluator interface {
	// Evaluate returns every right result in the target's documented dialect, or an Abstention.
	Evaluate(target Info) (*Answer, error)
}

// Particular is a Query with traits that are too fine to tell findings apart, or too slow to find for every case.
type Particular interface {
	Particulars() []string
}

// Forecaster is a Query that can tell, without an engine, how much of it will be put to the test.
type Forecaster interface {
	Forecast(target Info) Forecast
}

// Forecast is what declarations alone say of a query's run.
type Forecast struct {
	Abstentions uint8    // a bit for each oracle that will abstain
	Pushed      []string // the steps that the engine must push down, in order
}

// Partition is a law: the rows of the parts, taken together, are the rows of the whole.
// With one part, it says that two spellings agree.
type Partition struct {
	Law   string // a short constant
	Whole Query
	Parts []Query
}

// Partitioner is a Query with laws. The contract of each query in them fixes its rows.
type Partitioner interface {
	Partitions() []Partition
}

// Pager is a Query that can be read piece by piece.
type Pager interface {
	// Pageable reports whether an engine's cursor can page it through that interface.
	Pageable(via Interface) bool
	// Tiles returns consecutive ranges of that size which cover the whole result, or nil.
	Tiles(size int) []Query
}

// Lister is a Query that may have an equivalent in an engine's REST API.
type Lister interface {
	Listable() bool
}

// Transactor is a Query that can show whether a transaction sees its own writes.
type Transactor interface {
	// InTransaction returns the query with writes of its own, which a target makes before it and rolls back after it.
	InTransaction() (Query, bool)
	// Committed returns the data with those writes in it, and the query over that.
	Committed() (Dataset, Query, bool)
}

// PushPredictor is a Query that knows what a target should push down.
type PushPredictor interface {
	// DiffPushes holds the plan against the declarations. It returns the tokens that were lost and gained, or an Abstention.
	DiffPushes(target Info, plan *Plan) (lost, gained []string, err error)
}

// Unchecked is a Query that may not be valid, because it goes beyond the model or was derived from a grammar.
// Only an engine's internal failures count against it.
type Unchecked interface {
	Unchecked() bool
}

// IsUnchecked reports whether the query may not be valid.
func IsUnchecked(q Query) bool {
	u, ok := q.(Unchecked)
	return ok && u.Unchecked()
}

// Refuser is a Query whose declarations name refusals of their own.
type Refuser interface {
	Refuses(message string, dialect Version) (reason string, ok bool)
}
