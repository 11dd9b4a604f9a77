// Package atn converts between rule trees and ANTLR's serialized state machines (ATNs).
//
// The runtime's own ATN cannot be walked, and it trusts its input. So an ATN from a file or a server is
// decoded into trees and checked, and the runtime only ever gets one that Encode built.
package atn

// The kinds of state.
const (
	invalidState = iota
	basicState
	ruleStart
	blockStart
	plusBlockStart
	starBlockStart
	tokensStart
	ruleStop
	blockEnd
	starLoopBack
	starLoopEntry
	plusLoopBack
	loopEnd
)

// The kinds of edge.
const (
	epsilonEdge = iota + 1
	rangeEdge
	ruleEdge
	predicateEdge
	atomEdge
	actionEdge
	setEdge
	notSetEdge
	wildcardEdge
	precedenceEdge
)

// The kinds of machine.
const (
	lexerMachine = iota
	parserMachine
)

type state struct {
	kind, rule int
	partner    int // a block's end, or the loop-back state of a loop's end
	lazy       bool
	recursive  bool
	edges      []edge
}

func (s *state) hasPartner() bool {
	return s.kind == loopEnd || blockStart <= s.kind && s.kind <= starBlockStart
}

type edge struct {
	to, kind int
	args     [3]int
}
