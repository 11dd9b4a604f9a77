package gremlin

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
)

// The reasons for which the evaluator abstains.
const (
	errUnknownStep = model.Abstention("a step beyond the model")
	errTooLarge    = model.Abstention("too many traversers")
	errBulk        = model.Abstention("the answer depends on how traversers are bulked")
	errInexact     = model.Abstention("an inexact or unordered value is compared")
	errOverflow    = model.Abstention("a sum overflows")
	errUndefined   = model.Abstention("TinkerPop does not define the answer")
)

const (
	mostAnswers    = 48
	mostTraversers = 20_000
)

// trail is a traverser's path, from its newest object back.
type trail struct {
	*object
	labels []string
	before *trail
}

type traverser struct {
	*trail
	loops int32
	// tie numbers the runs of a stream. The order within a run is not defined.
	tie int32
	// lot is set while it is open whether this traverser is there at all.
	lot *lot
}

// lot is an open choice of some among the traversers that point to it, all in one tie.
type lot struct{ take int }

// stream is sorted by tie.
type stream []traverser

func (t traverser) to(o *object) traverser {
	t.trail = &trail{object: o, before: t.trail}
	return t
}

// evaluation is one run of a traversal, with one way of settling what the language leaves open.
type evaluation struct {
	*state
	dialect
	choices   *model.Choices
	breadth   int  // the product of the choices so far
	seen      int  // traversers so far
	readsPath bool // so traversers on one object may differ
	mayFail   bool // the query is in error on this data, though a lazy engine may not notice
	err       error
}

func newEvaluation(st *state, d dialect, choices *model.Choices) *evaluation {
	return &evaluation{state: st, dialect: d, choices: choices, breadth: 1}
}

func (e *evaluation) abstain(reason error) {
	if e.err == nil {
		e.err = reason
	}
}

func (e *evaluation) choose(n int) int {
	if e.breadth *= n; e.breadth > mostAnswers {
		e.abstain(model.ErrTooManyAnswers)
		e.breadth = mostAnswers
		return 0
	}
	return e.choices.Choose(n)
}

// start is the stream before the source step.
func start() stream { return stream{{}} }

func (e *evaluation) run(in stream, t Traversal) stream {
	for _, st := range t {
		in = e.step(in, st)
	}
	return in
}

func (e *evaluation) step(in stream, st Step) stream {
	d := declared[st.Name]
	if d == nil || d.eval == nil {
		e.abstain(errUnknownStep)
	}
	if e.err != nil {
		return nil
	}
	// A choice stays open for as long as it can, since settling it multiplies the runs.
	if d.effect != mapsEach && st.Name != "count" && (!slices.Contains(windows, st.Name) || !in.isOneLot()) {
		in = e.settle(in)
	}
	if !e.localSplitsBulk && st.seesBulk() && len(groupBy(in, traverser.identity)) < len(in) {
		e.abstain(errBulk)
	}
	out := d.eval(e, in, st)
	if e.seen += len(out); e.seen > mostTraversers {
		e.abstain(errTooLarge)
	}
	if d.effect == expands {
		return out.bulked()
	}
	return out
}

// each runs a child traversal from one traverser.
func (e *evaluation) each(t traverser, child Arg) stream {
	t.tie, t.lot = 0, nil
	return e.run(stream{t}, child.(Traversal))
}

func (e *evaluation) yields(t traverser, child Arg) bool { return e.each(t, child).size() > 0 }

// first returns what a child gives first, or nil.
func (e *evaluation) first(t traverser, child Arg) *object {
	if head := e.settle(e.settle(e.each(t, child)).window(0, 1)); len(head) > 0 {
		return head[0].object
	}
	return nil
}

func (s stream) filter(keep func(traverser) bool) stream {
	out := make(stream, 0, len(s))
	for _, t := range s {
		if keep(t) {
			out = append(out, t)
		}
	}
	return out
}

// mapTo moves each traverser on, and drops those for which next returns nil.
func (s stream) mapTo(next func(traverser) *object) stream {
	out := make(stream, 0, len(s))
	for _, t := range s {
		if o := next(t); o != nil {
			out = append(out, t.to(o))
		}
	}
	return out
}

func (e *evaluation) expand(s stream, next func(t traverser, emit func(*object))) stream {
	var out stream
	var from traverser
	emit := func(o *object) { out = append(out, from.to(o)) }
	for _, from = range s {
		if next(from, emit); len(out) > mostTraversers {
			e.abstain(errTooLarge)
			return nil
		}
	}
	return out
}

func (s stream) unordered() stream {
	out := slices.Clone(s)
	for i := range out {
		out[i].tie = 0
	}
	return out
}

// bulked forgets the order if a barrier, which strategies insert freely, could change it by merging equal traversers.
func (s stream) bulked() stream {
	if len(s) == 0 || s[0].tie == s[len(s)-1].tie {
		return s
	}
	ties := map[string]int32{}
	for _, t := range s {
		id := t.identity()
		if tie, ok := ties[id]; ok && tie != t.tie {
			return s.unordered()
		}
		ties[id] = t.tie
	}
	return s
}

func (s stream) ties() []stream {
	var ties []stream
	for len(s) > 0 {
		n := 1
		for n < len(s) && s[n].tie == s[0].tie {
			n++
		}
		ties, s = append(ties, s[:n]), s[n:]
	}
	return ties
}

// groupBy keeps the order in which keys first appear.
func groupBy[K comparable](s stream, key func(traverser) K) []stream {
	var groups []stream
	at := map[K]int{}
	for _, t := range s {
		k := key(t)
		if _, ok := at[k]; !ok {
			at[k], groups = len(groups), append(groups, nil)
		}
		groups[at[k]] = append(groups[at[k]], t)
	}
	return groups
}

func (s stream) table() model.Table {
	table := model.Table{}
	for _, tie := range s.ties() {
		var pools model.Tie
		for _, members := range tie.lots() {
			values := make([]model.Value, len(members))
			for i, t := range members {
				values[i] = t.result()
			}
			pools = append(pools, model.Pool{Rows: model.SingleColumn(values), Take: members.size()})
		}
		table = append(table, pools)
	}
	return table
}

// Evaluate implements model.Evaluator.
func (q *Query) Evaluate(target model.Info) (*model.Answer, error) {
	if !q.modelled {
		return nil, errUnknownStep
	}
	answer := &model.Answer{}
	readsPath := q.uses("path", "simplePath", "cyclicPath", "as", "otherV")
	var err error
	answer.Tables, err = model.Explore(mostAnswers, func(choices *model.Choices) (model.Table, error) {
		e := newEvaluation(q.Graph.final(), dialectOf(target), choices)
		e.readsPath = readsPath
		out := e.run(start(), q.Traversal)
		if e.mayFail {
			answer.MayFail = func(*model.Failure) bool { return true }
		}
		return out.table(), e.err
	})
	if err != nil {
		return nil, err
	}
	return answer, nil
}
