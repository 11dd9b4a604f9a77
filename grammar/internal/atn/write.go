package atn

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/grammar/internal/syntax"
)

type writer []int32

func (w *writer) put(numbers ...int) {
	for _, n := range numbers {
		*w = append(*w, int32(n)) //nolint:gosec // indexes and code points, bounded by the limits on input
	}
}

func (w *writer) list(numbers []int) {
	w.put(len(numbers))
	w.put(numbers...)
}

func (w *writer) set(set syntax.Set) {
	hasEOF := 0
	if set.Has(syntax.EOF) {
		hasEOF, set = 1, slices.Clone(set)
		if set[0].Low = 0; set[0].High < 0 {
			set = set[1:]
		}
	}
	w.put(len(set), hasEOF)
	for _, r := range set {
		w.put(r.Low, r.High)
	}
}

func (e *encoder) serialize(rules syntax.Rules, maxToken int, lexer bool) []int32 {
	const version = 4
	var w writer
	kind, modes := parserMachine, []int{}
	if lexer {
		kind, modes = lexerMachine, []int{0}
	}
	w.put(version, kind, maxToken)
	edges := e.writeStates(&w)
	w.put(len(rules))
	for i, rule := range rules {
		if w.put(e.starts[i]); lexer {
			w.put(rule.Token)
		}
	}
	w.list(modes)
	w.put(len(e.sets))
	for _, set := range e.sets {
		w.set(set)
	}
	w.put(edges)
	for from, s := range e.states {
		for _, out := range s.edges {
			w.put(from, out.to, out.kind, out.args[0], out.args[1], out.args[2])
		}
	}
	if w.list(e.decisions); lexer {
		w.put(len(e.actions))
		for _, action := range e.actions {
			w.put(action.Action, action.Argument, 0)
		}
	}
	return w
}

// writeStates returns the number of edges.
func (e *encoder) writeStates(w *writer) int {
	var lazy, recursive []int
	edges := 0
	w.put(len(e.states))
	for i, s := range e.states {
		if w.put(s.kind, s.rule); s.hasPartner() {
			w.put(s.partner)
		}
		if s.lazy {
			lazy = append(lazy, i)
		}
		if s.recursive {
			recursive = append(recursive, i)
		}
		edges += len(s.edges)
	}
	w.list(lazy)
	w.list(recursive)
	return edges
}
