package model

import (
	"hash/maphash"
	"math"
)

// matcher pairs returned rows with wanted ones. Tolerances and open choices
// make equality intransitive, so this is a bipartite matching and not a sort.
type matcher struct {
	got, want []Row
	pool      []int // of each wanted row
	room      []int // how many more rows each pool may give
	owner     []int // the returned row paired with each wanted row, or -1
	visited   []bool
}

// Once this many rows are surely extra, the quadratic search adds nothing to the verdict.
const enoughExtras = 16

// match returns the wanted rows that did not come, and the rows that were not wanted.
func match(pools Tie, got []Row) (missing, extra []Row) {
	m := matcher{got: got}
	for i, pool := range pools {
		m.room = append(m.room, pool.Take)
		m.want = append(m.want, pool.Rows...)
		for range pool.Rows {
			m.pool, m.owner = append(m.pool, i), append(m.owner, -1)
		}
	}
	m.visited = make([]bool, len(m.want))
	for _, g := range m.pairIdentical() {
		clear(m.visited)
		if len(extra) >= enoughExtras || !m.place(g) {
			extra = append(extra, got[g])
		}
	}
	for w, row := range m.want {
		if m.isFree(w) {
			m.room[m.pool[w]]--
			missing = append(missing, row)
		}
	}
	return missing, extra
}

func (m *matcher) isFree(w int) bool { return m.owner[w] < 0 && m.room[m.pool[w]] > 0 }

func (m *matcher) pair(g, w int) {
	m.owner[w] = g
	m.room[m.pool[w]]--
}

// pairIdentical settles nearly every row in linear time, and returns the rest.
func (m *matcher) pairIdentical() (left []int) {
	byHash := make(map[uint64][]int, len(m.want))
	for w, row := range m.want {
		h := hashValues(row, true)
		byHash[h] = append(byHash[h], w)
	}
	for g, row := range m.got {
		h := hashValues(row, true)
		candidates := byHash[h]
		for len(candidates) > 0 && !m.isFree(candidates[0]) {
			candidates = candidates[1:]
		}
		byHash[h] = candidates
		if len(candidates) > 0 && equalRows(m.want[candidates[0]], row) {
			m.pair(g, candidates[0])
		} else {
			left = append(left, g)
		}
	}
	return left
}

// place finds an augmenting path from the returned row g.
func (m *matcher) place(g int) bool {
	for w := range m.want {
		if !m.visited[w] && m.isFree(w) && equalRows(m.want[w], m.got[g]) {
			m.pair(g, w)
			return true
		}
	}
	for w := range m.want {
		if m.visited[w] || !equalRows(m.want[w], m.got[g]) {
			continue
		}
		m.visited[w] = true
		if m.vacate(w) || m.owner[w] < 0 && m.makeRoom(m.pool[w]) {
			m.pair(g, w)
			return true
		}
	}
	return false
}

// vacate moves the owner of the wanted row w elsewhere.
func (m *matcher) vacate(w int) bool {
	if m.owner[w] < 0 || !m.place(m.owner[w]) {
		return false
	}
	m.owner[w] = -1
	m.room[m.pool[w]]++
	return true
}

func (m *matcher) makeRoom(pool int) bool {
	for w := range m.want {
		if m.pool[w] == pool && m.owner[w] >= 0 && !m.visited[w] {
			if m.visited[w] = true; m.vacate(w) {
				return true
			}
		}
	}
	return false
}

var hashSeed = maphash.MakeSeed()

// hashValues ignores the order inside a value, so that a Bag meets its List.
func hashValues(values []Value, ordered bool) uint64 {
	var sum uint64
	for _, v := range values {
		var h uint64
		switch v.Kind {
		case Bool, Int:
			h = maphash.Comparable(hashSeed, v.Int)
		case Float:
			if v.Float == math.Trunc(v.Float) {
				h = maphash.Comparable(hashSeed, int64(v.Float))
			} else {
				h = maphash.Comparable(hashSeed, math.Float32bits(float32(v.Float)))
			}
		case String:
			h = maphash.String(hashSeed, v.Text)
		default:
			h = hashValues(v.Items, false)
		}
		if ordered {
			sum *= 1099511628211
		}
		sum += h
	}
	return sum
}
