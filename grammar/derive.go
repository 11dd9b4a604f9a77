package grammar

import (
	"cmp"
	"fmt"
	"math/bits"
	"strings"

	"github.com/fuzzgen/fuzzgen/grammar/internal/syntax"
)

// Rand is a source of choices, such as a *rand.Rand of math/rand/v2.
type Rand interface {
	// IntN returns a number in [0, n).
	IntN(n int) int
}

// DeriveOptions shape the sentences of a Deriver. Rules that the grammar lacks are ignored, except Start.
type DeriveOptions struct {
	Start string // the rule to derive from; by default the grammar's start rule
	// MaxTokens limits a sentence, except where the alternative that it aims at needs more. The default is 100.
	MaxTokens int
	// MaxDepth is the nesting of rules beyond which only the shortest alternatives are taken. The default is 40.
	MaxDepth int
	// Fixed gives the text for a rule, such as a name in scope, in place of deriving it.
	Fixed map[string]func(Rand) string
	// Avoid names rules that are never entered, and AvoidWords keywords that are never written.
	Avoid, AvoidWords []string
	// Stateless makes a sentence depend on its Rand alone. Otherwise the Deriver remembers
	// the alternatives that it has taken, and aims at the others first.
	Stateless bool
}

// Deriver makes random sentences of a grammar, with a space between tokens. Each sentence aims at one
// alternative, so that rare syntax is reached as often as common syntax. It is not safe for concurrent use.
type Deriver struct {
	root  *step
	steps []step // by node ID
	// Half of the sentences aim at a rule, since most alternatives are mere keywords.
	targets [2]pool
	options DeriveOptions
	space   string

	aim  uint64 // counts sentences
	dice dice
	out  []byte
}

// NewDeriver fails if no sentence can be derived under the options.
func (g *Grammar) NewDeriver(options DeriveOptions) (*Deriver, error) {
	start := g.start
	if options.Start != "" {
		if start = g.parser.Index(options.Start); start < 0 {
			return nil, fmt.Errorf("grammar %s has no rule %s", g.name, options.Start)
		}
	}
	options.MaxTokens, options.MaxDepth = cmp.Or(options.MaxTokens, 100), cmp.Or(options.MaxDepth, 40)
	spellings := g.spellings()
	d := &Deriver{options: options, space: spellings.space}
	d.steps = plan(g.parser, g.nodes, func(s *step, n *syntax.Node) { g.leaf(s, n, spellings, options) })
	if d.root = &d.steps[g.parser[start].Body.ID]; d.root.cost == impossible {
		return nil, fmt.Errorf("no sentence can be derived from rule %s", g.parser[start].Name)
	}
	d.targets[0].all, d.targets[1].all = route(d.root)
	return d, nil
}

// Derive returns one sentence.
func (d *Deriver) Derive(r Rand) string {
	d.out = d.Append(d.out[:0], r)
	return string(d.out)
}

// Shortest returns a sentence of the fewest tokens, the same each time.
func (d *Deriver) Shortest() string {
	d.dice, d.out = 0, d.out[:0]
	d.derive(d.root, 0, 0, false)
	return strings.TrimSuffix(string(d.out), d.space)
}

// dice is a xorshift generator, seeded for each sentence. A sentence takes a hundred choices,
// and these inline where calls to a Rand do not. Zero always makes the first choice.
type dice uint64

func (x *dice) IntN(n int) int {
	*x ^= *x << 13
	*x ^= *x >> 7
	*x ^= *x << 17
	choice, _ := bits.Mul64(uint64(*x)*0x2545f4914f6cdd1d, uint64(n))
	return int(choice)
}

// Append appends one sentence to out.
func (d *Deriver) Append(out []byte, r Rand) []byte {
	own, from := d.out, len(out)
	d.dice, d.out = dice(r.IntN(1<<30))<<30|dice(r.IntN(1<<30)), out
	d.aim++
	target := d.target()
	for s := target; s != nil; s = s.from {
		s.aim = d.aim
	}
	d.derive(d.root, max(0, d.options.MaxTokens-target.through), 0, true)
	out, d.out = d.out, own
	return out[:max(from, len(out)-len(d.space))]
}

// pool deals out targets in rounds, without those that were taken on the way to others.
type pool struct {
	all, pending []*step
	since        uint64 // the sentence that began the round
}

func (d *Deriver) target() *step {
	p := &d.targets[d.dice.IntN(len(d.targets))]
	if d.options.Stateless {
		return p.all[d.dice.IntN(len(p.all))]
	}
	for {
		if len(p.pending) == 0 {
			p.pending, p.since = append(p.pending, p.all...), d.aim
		}
		i, last := d.dice.IntN(len(p.pending)), len(p.pending)-1
		s := p.pending[i]
		if p.pending[i], p.pending = p.pending[last], p.pending[:last]; s.taken < p.since {
			return s
		}
	}
}

// derive writes s with at most spare tokens beyond its shortest form, and returns how many are left.
// While aimed, it is on the route to the target, whose cost has been set aside.
func (d *Deriver) derive(s *step, spare, depth int, aimed bool) int {
	// Most steps only lead to another, and a loop follows those faster than calls would.
	for {
		s.taken = d.aim
		switch {
		case s.kind == syntax.Match:
			d.write(s)
			return spare
		case !aimed && spare == 0 && s.cost == 0:
			return 0
		case !aimed && spare > 0 && depth > d.options.MaxDepth:
			d.derive(s, 0, depth, false)
			return spare
		case s.kind == syntax.Call:
			s, depth, aimed = s.children[0], depth+1, aimed && d.onRoute(s, s.children[0])
		case s.kind == syntax.Choice:
			next := d.nextOnRoute(s, aimed)
			if aimed = next != nil; !aimed {
				next = d.choose(s, spare, depth)
				spare -= next.cost - s.cost
			}
			s = next
		case s.kind == syntax.Star, s.kind == syntax.Plus:
			return d.loop(s, spare, depth, aimed && d.onRoute(s, s.children[0]))
		default:
			return d.sequence(s, spare, depth, aimed)
		}
	}
}

func (d *Deriver) sequence(s *step, spare, depth int, aimed bool) int {
	for i, child := range s.children {
		share := spare
		if child.grows && i < s.lastGrowing {
			share = d.share(spare)
		}
		spare += d.derive(child, share, depth, aimed && d.onRoute(s, child)) - share
	}
	return spare
}

func (d *Deriver) onRoute(s, child *step) bool { return child.aim == d.aim && child.from == s }

func (d *Deriver) nextOnRoute(s *step, aimed bool) *step {
	for i := 0; aimed && i < len(s.children); i++ {
		if d.onRoute(s, s.children[i]) {
			return s.children[i]
		}
	}
	return nil
}

// share keeps one part from using up the tokens of those after it.
func (d *Deriver) share(spare int) int {
	if spare == 0 {
		return 0
	}
	return d.dice.IntN(spare + 1)
}

// roomy is true more often the more there is to spare.
func (d *Deriver) roomy(spare int) bool {
	const even = 16
	return spare > 0 && d.dice.IntN(spare+even) >= even
}

func (d *Deriver) choose(s *step, spare, depth int) *step {
	if depth > d.options.MaxDepth {
		return s.shortest
	}
	fit := len(s.children)
	for s.children[fit-1].cost > s.cost+spare {
		fit--
	}
	if fit == 1 {
		return s.children[0]
	}
	child := s.children[d.dice.IntN(fit)]
	if !child.grows && s.grows && d.roomy(spare) {
		return s.children[d.dice.IntN(fit)] // a second chance to use the room
	}
	return child
}

func (d *Deriver) loop(s *step, spare, depth int, aimed bool) int {
	body := s.children[0]
	if aimed || s.kind == syntax.Plus {
		share := d.share(spare)
		spare += d.derive(body, share, depth, aimed) - share
	}
	// Repeating a body that cannot vary teaches little.
	for body.cost <= spare && d.roomy(spare) && (body.grows || d.dice.IntN(3) == 0) {
		spare -= body.cost
		share := d.share(spare)
		spare += d.derive(body, share, depth, false) - share
	}
	return spare
}

func (d *Deriver) write(s *step) {
	switch {
	case len(s.texts) == 1:
		d.out = append(d.out, s.texts[0]...)
	case len(s.texts) > 1:
		d.out = append(d.out, s.texts[d.dice.IntN(len(s.texts))]...)
	case s.fixed != nil:
		d.out = append(append(d.out, s.fixed(&d.dice)...), d.space...)
	}
}
