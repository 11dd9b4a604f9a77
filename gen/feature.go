package gen

import (
	"hash/maphash"
	"iter"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
)

// feature is something that a case may be the first to reach: a hash of two names, under a kind in the top bits.
type feature uint64

type kind uint64

const (
	pairKind   kind = iota // one command right after another
	laterKind              // one anywhere after another, as a filter after a pushed limit is
	fieldKind              // a command reading a type of field
	traitKind              // two traits in one query
	syntaxKind             // two words in a row, which tells the alternatives of a grammar apart
	planKind               // the shape of a plan
	pushKind               // one command pushed down after another
	kinds

	kindShift = 61
)

var hashSeed = maphash.MakeSeed()

func hash(name string) uint64 { return maphash.String(hashSeed, name) }

func (k kind) of(first, second uint64) feature {
	const odd = 0x9e3779b97f4a7c15 // so that the order of the two counts
	return feature(uint64(k)<<kindShift | (first*odd+second)>>(64-kindShift))
}

func (f feature) kind() kind { return kind(f >> kindShift) }

func hashes(names []string) []uint64 {
	all := make([]uint64, len(names))
	for i, name := range names {
		all[i] = hash(name)
	}
	return all
}

// featuresOf lists, each once, what is known of a query before it runs.
func featuresOf(q model.Query) []feature {
	features := make([]feature, 0, 128)
	steps := hashes(q.Steps())
	for i := 1; i < len(steps); i++ {
		features = append(features, pairKind.of(steps[i-1], steps[i]))
		for _, earlier := range steps[:i] {
			features = append(features, laterKind.of(earlier, steps[i]))
		}
	}
	if user, ok := q.(model.FieldUser); ok {
		for _, use := range user.FieldUses() {
			features = append(features, fieldKind.of(hash(use.Step), hash(use.Type)))
		}
	}
	traits := hashes(q.Traits())
	for i, trait := range traits {
		for _, other := range traits[:i+1] {
			features = append(features, traitKind.of(min(trait, other), max(trait, other)))
		}
	}
	var last uint64
	for word := range words(q.String()) {
		this := hash(word)
		features, last = append(features, syntaxKind.of(last, this)), this
	}
	slices.Sort(features)
	return slices.Compact(features)
}

// pushFeatures lists the pairs of steps that must both be pushed down.
func pushFeatures(pushed []string) []feature {
	var features []feature
	for _, pair := range Interlocks(pushed) {
		features = append(features, pushKind.of(0, hash(pair)))
	}
	return features
}

// Interlocks spells, each once, the pairs of steps of which the second comes anywhere after the first.
func Interlocks(steps []string) []string {
	var pairs []string
	for i, later := range steps {
		for _, earlier := range steps[:i] {
			pairs = append(pairs, earlier+" "+later)
		}
	}
	slices.Sort(pairs)
	return slices.Compact(pairs)
}

// words yields a query's names and operators. A constant is only its sort, and a name has no serial number.
func words(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := text; rest != ""; {
			var word string
			switch first := rest[0]; {
			case first == '\'' || first == '"':
				word, rest = "text", afterQuote(rest)
			case isDigit(first):
				word, rest = "number", rest[span(rest, func(b byte) bool { return isWord(b) || b == '.' }):]
			case isWord(first):
				end := span(rest, isWord)
				word, rest = strings.TrimRight(rest[:end], "0123456789"), rest[end:]
			case isOperator(first):
				end := span(rest, isOperator)
				word, rest = rest[:end], rest[end:]
			default:
				rest = rest[1:]
			}
			if word != "" && !yield(word) {
				return
			}
		}
	}
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func isWord(b byte) bool { return isDigit(b) || b == '_' || 'a' <= b|0x20 && b|0x20 <= 'z' }

func isOperator(b byte) bool { return strings.IndexByte("+-*/%<>=!|", b) >= 0 }

// span is the length of the run of such bytes at the start.
func span(text string, such func(byte) bool) int {
	n := 0
	for n < len(text) && such(text[n]) {
		n++
	}
	return n
}

func afterQuote(text string) string {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case text[0]:
			return text[i+1:]
		}
	}
	return ""
}

// shapeOf spells what each scan of a plan took over, in order and without arguments. The plan may be nil.
func shapeOf(plan *model.Plan) string {
	if plan == nil {
		return ""
	}
	scans := make([]string, len(plan.Scans))
	for i, scan := range plan.Scans {
		var tokens []string
		for _, push := range scan.Pushed {
			tokens = append(tokens, push.Token)
		}
		scans[i] = strings.Join(tokens, " ")
	}
	return strings.Join(scans, " | ")
}
