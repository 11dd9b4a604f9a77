package tinkerpop

import (
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

const (
	agentClass         = "" // the agent itself
	predicateClass     = "org.apache.tinkerpop.gremlin.process.traversal.P"
	textPredicateClass = "org.apache.tinkerpop.gremlin.process.traversal.TextP"
)

// An encoder turns a traversal into bytecode for the loaded graph.
type encoder struct {
	dialect *Dialect
	ids     *IDs
}

func (e encoder) instructions(t gremlin.Traversal) []JSON {
	var instructions []JSON
	for step := range t.Instructions() {
		args := make([]JSON, len(step.Args))
		firstID := step.IDArgs()
		for i, arg := range step.Args {
			args[i] = e.arg(arg, firstID >= 0 && i >= firstID)
		}
		instructions = append(instructions, instruction(step.Name, args...))
	}
	return instructions
}

func (e encoder) arg(arg gremlin.Arg, isID bool) JSON {
	switch arg := arg.(type) {
	case gremlin.Literal:
		return e.literal(arg, isID)
	case gremlin.Token:
		return typed("g:"+arg.Enum, Text(arg.Name))
	case *gremlin.Pred:
		return e.predicate(arg, isID)
	default:
		return bytecode(e.instructions(arg.(gremlin.Traversal))...)
	}
}

func (e encoder) literal(l gremlin.Literal, isID bool) JSON {
	if l.Type == gremlin.List {
		return list(e.literals(l.Items, isID)...)
	}
	if isID {
		l = e.ids.Translate(l)
	}
	return e.dialect.value(l.Type, l.Value)
}

func (e encoder) literals(literals []gremlin.Literal, isID bool) []JSON {
	encoded := make([]JSON, len(literals))
	for i, l := range literals {
		encoded[i] = e.literal(l, isID)
	}
	return encoded
}

// predicate has the server make the calls that a person would type. GraphSON's
// own form of a predicate turns inside into between, and cannot compare with a list.
func (e encoder) predicate(p *gremlin.Pred, isID bool) JSON {
	args := e.literals(p.Args, isID)
	for _, part := range p.Parts {
		args = append(args, e.predicate(part, isID))
	}
	switch p.Op {
	case "and", "or":
		joined := args[0]
		for _, next := range args[1:] {
			joined = invoke(p.Op, joined, next)
		}
		return joined
	case gremlin.TextContains:
		return e.dialect.TextContains(args[0])
	case gremlin.CollectionContains:
		return e.dialect.CollectionContains(args[0])
	case "containing", "notContaining", "startingWith", "notStartingWith", "endingWith", "notEndingWith", "regex", "notRegex":
		return Call(textPredicateClass, p.Op, args...)
	default:
		return Call(predicateClass, p.Op, args...)
	}
}

// Substring is TinkerPop's nearest to a text search.
func Substring(word JSON) JSON { return Call(textPredicateClass, "containing", word) }

// HoldsItem is a predicate on a collection, for an engine that has none of its own.
func HoldsItem(item JSON) JSON { return Call(agentClass, "holds", item) }
