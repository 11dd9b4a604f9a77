package gremlin

import (
	"iter"

	"github.com/fuzzgen/fuzzgen/model"
)

// Traversal is a sequence of steps: a whole query, or an anonymous traversal as an argument.
type Traversal []Step

// Step is one step with its modulators.
type Step struct {
	Name string
	Args []Arg
	Lead []Step // emit(), until() and times() written before a repeat()
	Mods []Step // by(), option(), times() and the like, written after it
}

// Arg is a Literal, a Token, a *Pred or a Traversal.
type Arg interface{ appendTo(out []byte) []byte }

// Literal is a constant. Null has no Type, and a list's Items stand for its Value.
type Literal struct {
	Type  Type
	Value model.Value
	Items []Literal
}

// List is the type of a list literal.
const List Type = "list"

// Token is a member of one of Gremlin's enumerations, such as T.id or Order.desc.
type Token struct{ Enum, Name string }

// Pred is a predicate. The connectives and, or and not have Parts, and all others have Args.
type Pred struct {
	Op    string
	Args  []Literal
	Parts []*Pred
}

// The providers' own predicates have no bytecode form, so a target sends its engine's equivalent.
const (
	TextContains       = "Text.contains"       // the text has this word
	CollectionContains = "ConditionP.contains" // the list or set has this item
)

// Instructions yields the steps and their modulators one by one, as they are written.
func (t Traversal) Instructions() iter.Seq[Step] {
	return func(yield func(Step) bool) {
		for _, step := range t {
			for _, group := range [][]Step{step.Lead, {step}, step.Mods} {
				for _, instruction := range group {
					if !yield(instruction) {
						return
					}
				}
			}
		}
	}
}

// Walk calls visit for each instruction, those of nested traversals too.
func (t Traversal) Walk(visit func(Step)) {
	for step := range t.Instructions() {
		visit(step)
		for _, arg := range step.Args {
			if child, ok := arg.(Traversal); ok {
				child.Walk(visit)
			}
		}
	}
}

// IDArgs returns the position from which a step's arguments are element ids, or predicates on them, or -1.
func (s Step) IDArgs() int {
	switch {
	case s.Name == "V", s.Name == "E", s.Name == "hasId":
		return 0
	case s.Name == "has" && len(s.Args) == 2 && isToken(s.Args[0], idToken):
		return 1
	}
	return -1
}

var (
	idToken     = Token{"T", "id"}
	labelToken  = Token{"T", "label"}
	ascToken    = Token{"Order", "asc"}
	descToken   = Token{"Order", "desc"}
	keysToken   = Token{"Column", "keys"}
	valuesToken = Token{"Column", "values"}
	noneToken   = Token{"Pick", "none"}
)

func isToken(arg Arg, want Token) bool {
	token, ok := arg.(Token)
	return ok && token == want
}

func step(name string, args ...Arg) Step { return Step{Name: name, Args: args} }

func text(s string) Literal { return Literal{Type: String, Value: model.StringOf(s)} }

func integer(n int) Literal { return Literal{Type: Int, Value: model.IntOf(int64(n))} }

func pred(op string, args ...Literal) *Pred { return &Pred{Op: op, Args: args} }

func connect(op string, parts ...*Pred) *Pred { return &Pred{Op: op, Parts: parts} }

// asArgs widens a slice of one kind of argument.
func asArgs[T Arg](items []T) []Arg {
	args := make([]Arg, len(items))
	for i, item := range items {
		args[i] = item
	}
	return args
}

// argsOf returns the arguments if all are of one kind.
func argsOf[T Arg](args []Arg) ([]T, bool) {
	items := make([]T, len(args))
	for i, arg := range args {
		item, ok := arg.(T)
		if !ok {
			return nil, false
		}
		items[i] = item
	}
	return items, true
}

func textOf(arg Arg) (string, bool) {
	literal, ok := arg.(Literal)
	return literal.Value.Text, ok && literal.Type == String
}

func textsOf(args []Arg) ([]string, bool) {
	texts := make([]string, len(args))
	for i, arg := range args {
		var ok bool
		if texts[i], ok = textOf(arg); !ok {
			return nil, false
		}
	}
	return texts, true
}

func integersOf(args []Arg) ([]int64, bool) {
	numbers := make([]int64, len(args))
	for i, arg := range args {
		literal, ok := arg.(Literal)
		if !ok || !literal.Type.isInteger() {
			return nil, false
		}
		numbers[i] = literal.Value.Int
	}
	return numbers, true
}
