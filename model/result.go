package model

// Row is one row of a result. A Gremlin result has one value in each.
type Row []Value

func (r Row) String() string {
	if len(r) == 1 {
		return r[0].String()
	}
	return ListOf(r...).String()
}

// SingleColumn makes a row of each value.
func SingleColumn(values []Value) []Row {
	rows := make([]Row, len(values))
	for i := range values {
		rows[i] = values[i : i+1 : i+1]
	}
	return rows
}

// Column names and types one column. An empty Type matches any other.
type Column struct {
	Name string
	Type string
	Not  string `json:",omitempty"` // a type that it must not have, where Type leaves it open
}

func (c Column) admits(other Column) bool {
	return other.Type == "" || c.Type == other.Type || c.Type == "" && c.Not != other.Type
}

// Result is what an engine answered. Columns is nil in a language without any.
type Result struct {
	Columns []Column
	Rows    []Row
}

// Fixed says how much of a result the language pins down.
type Fixed uint8

// From the most that is fixed to the least.
const (
	FixedRows    Fixed = iota // the rows, as a multiset
	FixedCount                // only how many rows there are
	FixedNothing              // only the columns
)

// Contract is what two right results of one query have in common. It follows
// from the query's scope alone, so it holds where the evaluator abstains.
type Contract struct {
	Fixed    Fixed
	Reason   string   // why less than the rows is fixed; a short constant, as it is counted
	Ordered  bool     // the order of the rows is fixed
	SortedBy []string // the sequence of values in these columns is fixed
	Loose    []string // columns whose values may differ
	Bags     bool     // lists inside values may come in any order
}

// Pool is a choice of any Take of its rows.
type Pool struct {
	Rows []Row
	Take int
}

// All returns the pool from which every row is taken.
func All(rows []Row) Pool { return Pool{Rows: rows, Take: len(rows)} }

// Tie is a run of rows in no particular order: what is taken from each of its pools.
type Tie []Pool

// Table is a family of right results: its ties, one after another.
type Table []Tie

// Unordered returns the table of these rows in any order.
func Unordered(rows []Row) Table { return Table{{All(rows)}} }

// InOrder returns the table of these rows in this order.
func InOrder(rows []Row) Table {
	table := make(Table, len(rows))
	for i := range rows {
		table[i] = Tie{All(rows[i : i+1])}
	}
	return table
}

// Rows returns one of the table's results.
func (t Table) Rows() []Row {
	var rows []Row
	for _, tie := range t {
		for _, pool := range tie {
			rows = append(rows, pool.Rows[:pool.Take]...)
		}
	}
	return rows
}

// Answer is every result that is right for a case, and no other.
type Answer struct {
	Columns []Column // matched by name; nil in a language without any
	Tables  []Table  // a result is right if one of them has it; never empty
	// MayFail recognises a failure that is a right answer too, such as a clear overflow error.
	MayFail func(*Failure) bool
}

// Abstention is the error of an oracle that cannot know. It is a short constant, as it is counted.
type Abstention string

func (a Abstention) Error() string { return string(a) }

// Choices enumerates the ways in which an evaluation may go.
type Choices struct {
	taken, width []int
	at           int
}

// Choose returns a number below n. Over the runs of Explore it returns each.
func (c *Choices) Choose(n int) int {
	if n <= 1 {
		return 0
	}
	if c.at == len(c.taken) {
		c.taken, c.width = append(c.taken, 0), append(c.width, n)
	}
	c.at++
	return c.taken[c.at-1]
}

func (c *Choices) advance() bool {
	c.at = 0
	for last := len(c.taken) - 1; last >= 0; last-- {
		if c.taken[last]++; c.taken[last] < c.width[last] {
			c.taken, c.width = c.taken[:last+1], c.width[:last+1]
			return true
		}
	}
	return false
}

// ErrTooManyAnswers is the abstention of an evaluation that leaves too much open.
const ErrTooManyAnswers = Abstention("too many right answers")

// Explore evaluates once for each sequence of choices, up to limit times.
func Explore(limit int, evaluate func(*Choices) (Table, error)) ([]Table, error) {
	var choices Choices
	var tables []Table
	for range limit {
		table, err := evaluate(&choices)
		if err != nil {
			return nil, err
		}
		if tables = append(tables, table); !choices.advance() {
			return tables, nil
		}
	}
	return nil, ErrTooManyAnswers
}
