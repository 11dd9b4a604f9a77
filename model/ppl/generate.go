package ppl

import (
	"slices"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
	"github.com/fuzzgen/fuzzgen/model/ppl/scalar"
)

const (
	mostCommands = 8  // after the source
	sampleSize   = 12 // the documents of each index that a generator evaluates as it goes
	mostTries    = 8  // for one command
	mostPairs    = 40_000
)

// generator draws one pipeline, command by command. It evaluates each over a sample of the data,
// takes its literals from there, and prefers commands that leave rows and one right answer.
type generator struct {
	*model.Draw
	*drawing
	depth int // of subsearches

	steps []step
	scope scope
	table model.Table
	rows  []model.Row // of the table; empty once the evaluator abstains
	blind bool        // it has abstained

	latest [3]int // the ids of the fields that were drawn last
}

// drawing is what the generators of a query and of its subsearches share.
type drawing struct {
	language *Language
	version  model.Version
	binder   *binder
	run      *run
	names    int
	pushable bool // only commands that a scan can take over
}

func (l *Language) generator(d *model.Draw, data *index.Dataset, target model.Info) *generator {
	return &generator{Draw: d, steps: make([]step, 0, mostCommands/2), drawing: &drawing{
		language: l, version: target.Dialect,
		binder: &binder{catalog: l.catalog(data)},
		run:    &run{choices: &model.Choices{}, sample: sampleSize},
	}}
}

var lengths = []int{1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8}

// Nothing is pushed after a join or a window, so a share of the queries has only the commands that can be.
const pushableShare = 0.5

var pushableCommands = []string{"where", "eval", "sort", "head", "dedup", "stats", "top", "rare", "fields", "rename", "bin", "rex", "fillnull"}

// query draws a whole query, which uses the wanted command if there is one and it fits.
func (g *generator) query(want *entry) *Query {
	g.pushable = want == nil && g.Chance(pushableShare)
	if want == nil || !want.starts() || !g.try(*want, mostTries) {
		g.start()
	}
	length := model.Pick(g.Draw, lengths)
	if want != nil {
		g.grow(g.IntN(2))
		g.try(*want, mostTries)
	} else {
		g.grow(length)
	}
	if len(g.scope.fields) > 4 && g.Chance(0.6) {
		g.try(written("fields"), 1)
	}
	if showsUnknownMembers(g.steps) {
		g.try(written("fields"), 3)
	}
	q := &Query{catalog: g.binder.catalog, steps: g.steps}
	q.text = q.pipeline().String()
	return q
}

func (g *generator) start() {
	if g.Chance(0.06) {
		if e, ok := g.pick(true); ok && g.try(e, 1) {
			return
		}
	}
	// A search expression may find nothing, but a bare source is always kept.
	for !g.try(written("search"), 1) {
	}
}

// grow adds up to n commands.
func (g *generator) grow(n int) {
	goal := min(len(g.steps)+n, mostCommands+1)
	var last entry
	for tries := n * mostTries; len(g.steps) < goal && tries > 0 && !g.scope.open; tries-- {
		e, ok := last, true
		if last.name == "" || g.Chance(0.9) {
			e, ok = g.pick(false)
		}
		if ok && g.try(e, 1) {
			// Little can be said of what follows a free choice of rows.
			if last = e; (g.blind || !g.scope.isSettled()) && g.Chance(0.5) {
				return
			}
		}
	}
}

func written(name string) entry { return entry{name: name, written: builtIn[name]} }

func (e entry) starts() bool {
	return e.written != nil && e.written.starts || e.written == nil && e.forms[0].Start
}

func (g *generator) pick(first bool) (entry, bool) {
	const templateWeight, userWeight = 0.15, 3
	return model.Weighted(g.Draw, g.language.entries, func(e entry) (string, float64) {
		switch {
		case e.starts() != first && e.name != "union" || e.name == "search":
			return "", 0
		case e.user:
			return e.name, userWeight
		case g.pushable && !slices.Contains(pushableCommands, e.name):
			return "", 0
		case e.written == nil:
			return e.name, templateWeight
		case e.name != e.written.names[0]:
			return e.name, min(e.written.weight, 1)
		}
		return e.name, e.written.weight
	})
}

func (g *generator) has(since model.Version) bool { return since == "" || g.version.AtLeast(since) }

// try draws the command until one is kept, and reports whether one was.
func (g *generator) try(e entry, tries int) bool {
	if e.written != nil && !g.has(e.written.since) || g.scope.open {
		return false
	}
	for range tries {
		before := *g
		var kept bool
		if attempt(func() { kept = g.draw(e) }) == nil && kept {
			return true
		}
		*g = before
	}
	return false
}

func (g *generator) draw(e entry) bool {
	c := &command{name: e.name}
	if e.written == nil {
		g.drawDeclared(c, e)
		return g.keep(c)
	}
	if chooses := e.name == "head" || e.name == "dedup"; e.written.ordered || chooses && g.Chance(0.45) {
		g.sortTotally()
	}
	e.written.draw(g, c)
	return len(g.steps) <= mostCommands && g.keep(c)
}

// keep appends a command, unless it makes the case much less likely to show anything.
func (g *generator) keep(c *command) bool {
	hadRows, wasBlind, wasFixed := len(g.rows) > 0 || len(g.steps) == 0, g.blind, g.scope.unfixed == ""
	g.run.chose = false
	g.push(c)
	switch {
	case c.form != nil || c.name == "search" && len(c.terms) == 0:
		return true
	case g.blind && !wasBlind:
		return g.Chance(0.1)
	case g.run.chose || wasFixed && g.scope.unfixed != "":
		return g.Chance(0.15)
	case hadRows && len(g.rows) == 0:
		return g.Chance(0.12)
	}
	return true
}

// push appends a command, and halts if it is not valid.
func (g *generator) push(c *command) {
	in := &g.scope
	if len(g.steps) == 0 && g.scope.fields == nil {
		in = nil
	}
	s := g.binder.command(c, in)
	require(!s.beyond)
	g.steps, g.scope, g.rows = append(g.steps, s), s.out, nil
	g.blind = g.blind || attempt(func() { g.table = s.run(g.run, g.table) }) != nil
	if !g.blind {
		g.rows = g.table.Rows()
	}
}

// sortTotally appends a sort on a unique key, if there is no total order yet.
func (g *generator) sortTotally() {
	if g.scope.isTotal() {
		return
	}
	require(len(g.scope.keys) > 0)
	var keys []field
	for _, id := range model.Pick(g.Draw, g.scope.keys) {
		slot := slices.IndexFunc(g.scope.fields, func(f field) bool { return f.id == id && f.unsteady() == "" })
		require(slot >= 0)
		keys = append(keys, g.scope.fields[slot])
	}
	if first := g.field(scalar.Plain); g.Chance(0.4) && !slices.ContainsFunc(keys, func(f field) bool { return f.name == first.name }) {
		keys = slices.Insert(keys, 0, first)
	}
	g.push(&command{name: "sort", terms: g.directed(keys)})
}

// subsearch starts the generator of a subsearch over an index.
func (g *generator) subsearch(ix *index.Index) *generator {
	require(g.depth < 2)
	sub := &generator{Draw: g.Draw, drawing: g.drawing, depth: g.depth + 1}
	sub.push(&command{name: "search", index: ix.Name})
	return sub
}

// branch starts the generator of commands that continue from here inside brackets.
func (g *generator) branch() *generator {
	require(g.depth < 2)
	sub := *g
	sub.steps, sub.depth = nil, g.depth+1
	return &sub
}

func (g *generator) pipeline() pipeline {
	require(len(g.steps) > 0)
	return (&Query{steps: g.steps}).pipeline()
}

// someIndex returns an index that is small enough to pair with each row here.
func (g *generator) someIndex() *index.Index {
	ix := model.Pick(g.Draw, g.binder.data.Indexes)
	require(len(ix.Rows)*max(1, g.scope.most) <= mostPairs)
	return ix
}
