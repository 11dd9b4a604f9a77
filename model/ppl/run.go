package ppl

import (
	"math"
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

// The reasons for which the evaluator abstains, beside those that a single command has.
const (
	errOpenValue model.Abstention = "it depends on a value that the manual leaves open"
	errRounding  model.Abstention = "it depends on how a number was rounded"
	errTooLarge  model.Abstention = "too much to evaluate"
)

// mostWork bounds the rows that one evaluation handles, over all its choices.
const mostWork = 3_000_000

// run is one evaluation. Its tables keep ties and free choices of rows open for as long as no command
// tells those rows apart. When one does, the run makes a choice, and a later run makes the next.
type run struct {
	choices *model.Choices
	chose   bool // some choice had more than one way to go
	sample  int  // if not 0, only so many documents of each index are read
	work    int

	outer      model.Row // the row for which a subsearch is being evaluated
	subqueries map[*expr][]model.Row
	stack      []model.Value
	numbers    map[uint64]model.Value // the numbers met in keys, by their leading digits
}

func (r *run) steps(steps []step, t model.Table) model.Table {
	for i := range steps {
		t = steps[i].run(r, t)
	}
	return t
}

func (r *run) spend(rows int) {
	if r.work += rows; r.work > mostWork {
		abstain(errTooLarge)
	}
}

func (r *run) choose(n int) int {
	r.chose = r.chose || n > 1
	return r.choices.Choose(n)
}

// holds reports whether a condition is true in a row.
func (r *run) holds(condition typed, row model.Row) bool {
	v := condition.eval(r, row)
	if scalar.IsOpen(v) {
		abstain(errOpenValue)
	}
	return scalar.IsTrue(v)
}

func (r *run) values(exprs []typed, row model.Row) model.Row {
	values := make(model.Row, len(exprs))
	for i := range exprs {
		values[i] = exprs[i].eval(r, row)
	}
	return values
}

// key is the same for two lists of values exactly if they are in one group.
func (r *run) key(values model.Row) string {
	for _, v := range values {
		switch {
		case scalar.IsOpen(v):
			abstain(errOpenValue)
		case v.Kind == model.Float || v.Slack > 0:
			r.checkApart(v)
		}
	}
	return identity(values)
}

// checkApart abstains if rounding could decide whether a number equals one that was met before.
func (r *run) checkApart(v model.Value) {
	const dropped = 38 // of the 52 bits of a fraction
	if r.numbers == nil {
		r.numbers = map[uint64]model.Value{}
	}
	leading := (math.Float64bits(v.Number()) + 1<<(dropped-1)) >> dropped
	other, met := r.numbers[leading]
	if float64(v.Slack) > math.Abs(v.Number())*0x1p-17 || met && v.Slack+other.Slack > 0 && (v.Number() != other.Number() || v.Slack != other.Slack) {
		abstain(errRounding)
	}
	r.numbers[leading] = v
}

// keyOf returns the function that groups rows by these expressions.
func (r *run) keyOf(exprs []typed) func(model.Row) string {
	return func(row model.Row) string { return r.key(r.values(exprs, row)) }
}

// identity is the same for two rows if nothing can tell them apart.
func identity(row model.Row) string {
	text := make([]byte, 0, 64)
	for _, v := range row {
		if v.Kind == model.String {
			text = append(append(text, '"'), v.Text...)
		} else {
			text = v.AppendText(text)
		}
		text = append(text, 0)
	}
	return string(text)
}

func hasNull(values model.Row) bool {
	return slices.ContainsFunc(values, func(v model.Value) bool { return v.Kind == model.Null })
}

func (r *run) mapRows(t model.Table, f func(model.Row) model.Row) model.Table {
	out := make(model.Table, len(t))
	for i, tie := range t {
		out[i] = make(model.Tie, len(tie))
		for j, pool := range tie {
			r.spend(len(pool.Rows))
			rows := make([]model.Row, len(pool.Rows))
			for k, row := range pool.Rows {
				rows[k] = f(row)
			}
			out[i][j] = model.Pool{Rows: rows, Take: pool.Take}
		}
	}
	return out
}

func (r *run) filter(t model.Table, keep func(model.Row) bool) model.Table {
	out := make(model.Table, 0, len(t))
	for _, tie := range t {
		var kept model.Tie
		for _, pool := range tie {
			r.spend(len(pool.Rows))
			rows := slices.DeleteFunc(slices.Clone(pool.Rows), func(row model.Row) bool { return !keep(row) })
			if take := r.distribute(pool.Take, []int{len(rows), len(pool.Rows) - len(rows)})[0]; take > 0 {
				kept = append(kept, model.Pool{Rows: rows, Take: take})
			}
		}
		if kept != nil {
			out = append(out, kept)
		}
	}
	return out
}

// class is the rows of a tie that have one key.
type class struct {
	key string
	tie model.Tie
}

func (c class) first() model.Row { return c.tie[0].Rows[0] }

// classes splits a tie by a key. It chooses how many rows of each key a pool gives, but not which.
func (r *run) classes(tie model.Tie, key func(model.Row) string) []class {
	var classes []class
	positions := map[string]int{}
	for _, pool := range tie {
		r.spend(len(pool.Rows))
		keys, groups := groupBy(pool.Rows, key)
		sizes := make([]int, len(groups))
		for i, rows := range groups {
			sizes[i] = len(rows)
		}
		for i, take := range r.distribute(pool.Take, sizes) {
			if take == 0 {
				continue
			}
			at, ok := positions[keys[i]]
			if !ok {
				at, positions[keys[i]] = len(classes), len(classes)
				classes = append(classes, class{key: keys[i]})
			}
			classes[at].tie = append(classes[at].tie, model.Pool{Rows: groups[i], Take: take})
		}
	}
	return classes
}

// groupBy groups items in the order in which their keys first appear.
func groupBy[T any](items []T, key func(T) string) (keys []string, groups [][]T) {
	positions := map[string]int{}
	for _, item := range items {
		k := key(item)
		at, ok := positions[k]
		if !ok {
			at, positions[k] = len(keys), len(keys)
			keys, groups = append(keys, k), append(groups, nil)
		}
		groups[at] = append(groups[at], item)
	}
	return keys, groups
}

// distribute chooses one way to take n items from heaps of these sizes.
func (r *run) distribute(n int, sizes []int) []int {
	left := 0
	for _, size := range sizes {
		left += size
	}
	taken := make([]int, len(sizes))
	for i, size := range sizes {
		left -= size
		most, least := min(size, n), max(0, n-left)
		taken[i] = most - r.choose(most-least+1)
		n -= taken[i]
	}
	return taken
}

func tieSize(tie model.Tie) int {
	size := 0
	for _, pool := range tie {
		size += pool.Take
	}
	return size
}

// take keeps any n rows of a tie.
func (r *run) take(tie model.Tie, n int) model.Tie {
	if n >= tieSize(tie) {
		return tie
	}
	// The pools that give all their rows are one choice.
	var whole []model.Row
	var pools, out model.Tie
	for _, pool := range tie {
		if pool.Take == len(pool.Rows) {
			whole = append(whole, pool.Rows...)
		} else {
			pools = append(pools, pool)
		}
	}
	pools = append(pools, model.All(whole))
	sizes := make([]int, len(pools))
	for i, pool := range pools {
		sizes[i] = pool.Take
	}
	for i, take := range r.distribute(n, sizes) {
		if take > 0 {
			out = append(out, model.Pool{Rows: pools[i].Rows, Take: take})
		}
	}
	return out
}

// limit keeps a number of rows after skipping some.
func (r *run) limit(t model.Table, skip, keep int) model.Table {
	var out model.Table
	for _, tie := range t {
		size := tieSize(tie)
		if n := min(size-skip, keep); n > 0 {
			out, keep = append(out, r.take(tie, n)), keep-n
		}
		skip = max(0, skip-size)
	}
	return out
}

// unordered forgets the order of a table's rows.
func unordered(tables ...model.Table) model.Table {
	return model.Table{slices.Concat(slices.Concat(tables...)...)}
}

// settle chooses the rows of a table, as far as the key tells them apart.
func (r *run) settle(t model.Table, key func(model.Row) string) model.Table {
	out := make(model.Table, len(t))
	for i, tie := range t {
		for _, pool := range tie {
			if pool.Take == len(pool.Rows) {
				out[i] = append(out[i], pool)
				continue
			}
			for _, class := range r.classes(model.Tie{pool}, key) {
				out[i] = append(out[i], class.tie...)
			}
		}
	}
	return out
}

// rows chooses the rows of a table, and returns them in no particular order.
func (r *run) rows(t model.Table) []model.Row { return r.settle(t, identity).Rows() }

// sequence chooses the rows of a table and their order.
func (r *run) sequence(t model.Table) []model.Row {
	var rows []model.Row
	for _, tie := range t {
		_, heaps := groupBy(r.rows(model.Table{tie}), identity)
		for len(heaps) > 0 {
			i := r.choose(len(heaps))
			rows = append(rows, heaps[i][0])
			if heaps[i] = heaps[i][1:]; len(heaps[i]) == 0 {
				heaps = slices.Delete(heaps, i, i+1)
			}
		}
	}
	return rows
}
