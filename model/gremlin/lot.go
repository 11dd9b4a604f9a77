package gremlin

import (
	"slices"
	"strings"
)

func (s stream) isSettled() bool {
	return !slices.ContainsFunc(s, func(t traverser) bool { return t.lot != nil })
}

func (s stream) isOneLot() bool {
	return len(s) > 0 && !slices.ContainsFunc(s, func(t traverser) bool { return t.lot != s[0].lot })
}

// lots groups the traversers by their lot. Those with none form a group too.
func (s stream) lots() []stream {
	if s.isOneLot() {
		return []stream{s}
	}
	return groupBy(s, func(t traverser) *lot { return t.lot })
}

// size is the number of traversers, however the lots are settled.
func (s stream) size() int {
	size := 0
	for _, members := range s.lots() {
		if members[0].lot == nil {
			size += len(members)
		} else {
			size += members[0].lot.take
		}
	}
	return size
}

// anyOf leaves it open which n traversers of one tie remain.
func (s stream) anyOf(n int) stream {
	switch {
	case n <= 0:
		return nil
	case n >= s.size():
		return s
	}
	out, open := slices.Clone(s), &lot{take: n}
	for i := range out {
		out[i].lot = open
	}
	return out
}

// window keeps the positions from low up to high of a stream that is settled or one lot.
func (s stream) window(low, high int64) stream {
	var out stream
	at := int64(0)
	for _, tie := range s.ties() {
		size := int64(tie.size())
		out = append(out, tie.anyOf(int(min(high, at+size)-max(low, at)))...)
		at += size
	}
	return out
}

// settle makes one choice for each lot.
func (e *evaluation) settle(s stream) stream {
	if s.isSettled() {
		return s
	}
	var out stream
	for _, members := range s.lots() {
		if members[0].lot != nil {
			members = e.pick(members)
		}
		out = append(out, members...)
	}
	slices.SortStableFunc(out, func(a, b traverser) int { return int(a.tie - b.tie) })
	return out
}

// pick chooses how many to take of each kind of traverser that later steps could tell apart.
func (e *evaluation) pick(members stream) stream {
	var out stream
	need, rest := members[0].lot.take, len(members)
	kinds := groupBy(members, e.distinction)
	if need == 1 {
		kinds, rest = kinds[e.choose(len(kinds)):][:1], 0
	}
	for _, alike := range kinds {
		rest = max(0, rest-len(alike))
		least, most := max(0, need-rest), min(need, len(alike))
		n := most - e.choose(most-least+1)
		out, need = append(out, alike[:n]...), need-n
	}
	for i := range out {
		out[i].lot = nil
	}
	return out
}

func (e *evaluation) distinction(t traverser) string {
	if !e.readsPath {
		return t.identity()
	}
	var b strings.Builder
	for at := t.trail; at != nil; at = at.before {
		b.WriteString(at.identity())
		b.WriteByte(5)
		b.WriteString(strings.Join(at.labels, ","))
		b.WriteByte(6)
	}
	return b.String()
}
