package atn

import (
	"errors"
	"fmt"

	"github.com/fuzzgen/fuzzgen/grammar/internal/syntax"
)

// machine is a serialized ATN with its sections told apart. Its indexes are not yet checked.
type machine struct {
	lexer    bool
	maxToken int
	states   []state
	starts   []int // of each rule
	tokens   []int // of each lexer rule
	modes    []int // the start state of each
	sets     []syntax.Set
	actions  [][2]int
}

var errDamaged = errors.New("the serialized ATN is damaged")

// reader yields zeros after an error, so that only the end needs a check.
type reader struct {
	data []int
	old  bool // version 3: 16-bit units, each stored plus 2
	err  error
}

func (r *reader) next() int {
	if len(r.data) == 0 {
		r.err = errDamaged
		return 0
	}
	n := r.data[0]
	if r.data = r.data[1:]; r.old {
		return (n - 2) & 0xFFFF
	}
	return n
}

// below reads a number in [0, limit).
func (r *reader) below(limit int) int {
	n := r.next()
	if n < 0 || n >= limit {
		r.err = errDamaged
		return 0
	}
	return n
}

func (r *reader) count() int { return r.below(len(r.data) + 1) }

func read(data []int) (*machine, error) {
	r := &reader{data: data}
	switch version := r.next(); version {
	case 3:
		const uuidUnits = 8
		r.old, r.data = true, r.data[min(uuidUnits, len(r.data)):]
	case 4:
	default:
		return nil, fmt.Errorf("ATN serialization version %d is not supported, only 3 and 4", version)
	}
	m := &machine{lexer: r.next() == lexerMachine, maxToken: r.below(1 << 16)}
	if m.readStates(r); r.err != nil || len(m.states) == 0 {
		return nil, errDamaged
	}
	for range r.count() {
		if m.starts = append(m.starts, r.below(len(m.states))); m.lexer {
			m.tokens = append(m.tokens, r.below(m.maxToken+1))
		}
	}
	for range r.count() {
		m.modes = append(m.modes, r.below(len(m.states)))
	}
	if m.readSets(r, r.next); r.old {
		m.readSets(r, func() int { return r.next() | r.next()<<16 })
	}
	for range r.count() {
		from := &m.states[r.below(len(m.states))]
		from.edges = append(from.edges, edge{r.below(len(m.states)), r.next(), [3]int{r.next(), r.next(), r.next()}})
	}
	for range r.count() { // the decisions, which Encode numbers afresh
		r.next()
	}
	if m.lexer {
		for range r.count() {
			m.actions = append(m.actions, [2]int{r.next(), r.next()})
			r.next()
		}
	}
	return m, r.err
}

func (m *machine) readStates(r *reader) {
	m.states = make([]state, r.count())
	for i := range m.states {
		s := &m.states[i]
		if s.kind = r.below(loopEnd + 1); s.kind == invalidState {
			continue
		}
		if s.rule = r.next(); s.hasPartner() {
			s.partner = r.below(len(m.states))
		}
	}
	if len(m.states) == 0 {
		return
	}
	for range r.count() {
		m.states[r.below(len(m.states))].lazy = true
	}
	for range r.count() {
		m.states[r.below(len(m.states))].recursive = true
	}
}

func (m *machine) readSets(r *reader, symbol func() int) {
	for n := r.count(); n > 0 && r.err == nil; n-- {
		var set syntax.Set
		ranges := r.count()
		if r.next() != 0 {
			set = syntax.One(syntax.EOF)
		}
		for range ranges {
			set = append(set, syntax.Range{Low: symbol(), High: symbol()})
		}
		m.sets = append(m.sets, syntax.Union(set))
	}
}
