package ppl

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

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
