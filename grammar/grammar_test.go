package grammar_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fuzzgen/fuzzgen/grammar"
	"github.com/fuzzgen/fuzzgen/internal/realgrammar"
)

func load(tb testing.TB, path string) *grammar.Grammar {
	tb.Helper()
	g, err := grammar.Load(path)
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

func deriver(tb testing.TB, g *grammar.Grammar, options grammar.DeriveOptions) *grammar.Deriver {
	tb.Helper()
	d, err := g.NewDeriver(options)
	if err != nil {
		tb.Fatal(err)
	}
	return d
}

func Example() {
	g, err := grammar.Compile("Sum.g4", `grammar Sum;
		sum : term ('+' term)* EOF ;
		term : NUMBER | '(' term ')' ;
		NUMBER : [0-9]+ ;`)
	if err != nil {
		panic(err)
	}
	parser := g.NewParser()
	sentence, _ := parser.Parse("1+2")
	_, missed := sentence.Alternatives()
	fmt.Println(missed)
	_, err = parser.Parse("1+)")
	fmt.Println(err)
	// Output:
	// ['(' term ')']
	// unexpected ")" at character 3
}

func TestParse(t *testing.T) {
	parser := load(t, "testdata").NewParser()
	const accepted = -1
	for text, offset := range map[string]int{
		"let été = -2 ^ 3! * f(NuLL, 0xff) ? 'a\\'' : 😀; # done": accepted,
		"1 /* a /* nested */ comment */ + 2":                     accepted,
		"if a then note let 1 ( else any end end":                accepted,
		"let x = 1 +": 11,
		"let é § 1":   6,
		"f(1, )":      5,
		"LET x = 1":   6,
	} {
		got := accepted
		_, err := parser.Parse(text)
		if syntax, ok := errors.AsType[*grammar.SyntaxError](err); ok {
			got = syntax.Offset
		}
		if (got == accepted) != (offset == accepted) || got > offset {
			t.Errorf("%q: %v; want the offset %d", text, err, offset)
		}
	}
}

func TestLimitsOnText(t *testing.T) {
	parser := load(t, "testdata").NewParser()
	for text, want := range map[string]string{
		strings.Repeat("(", grammar.MaxNesting) + "1" + strings.Repeat(")", grammar.MaxNesting): "nests more than",
		strings.Repeat("1", grammar.MaxTextSize+1):                                              "longer than",
	} {
		if _, err := parser.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestCoverageAndWords(t *testing.T) {
	g := load(t, "testdata")
	sentence, err := g.NewParser().Parse("let x = 1 + -y")
	if err != nil {
		t.Fatal(err)
	}
	var took []string
	for _, a := range g.Alternatives("expr") {
		if sentence.Took(a) {
			took = append(took, a.String())
		}
	}
	if want := []string{"'-' expr", "atom", "expr ('+' | '-') expr"}; !slices.Equal(took, want) {
		t.Errorf("took %q, want %q", took, want)
	}
	if got := g.Alternatives("statement")[1].Keyword(); got != "if" {
		t.Errorf("keyword = %q", got)
	}
	if all, used := g.WordsBefore("="), sentence.WordsBefore("="); !slices.Equal(all, []string{"NAME"}) || !slices.Equal(used, all) {
		t.Errorf("before =, the grammar has %q and the sentence %q", all, used)
	}
}

func grammarPaths(tb testing.TB) []string {
	tb.Helper()
	return append([]string{"testdata", realgrammar.Gremlin(tb, "3.8.0")}, realgrammar.Checkouts()...)
}

func TestDerivedSentencesParseAndCover(t *testing.T) {
	for _, path := range grammarPaths(t) {
		g, r := load(t, path), rand.New(rand.NewPCG(1, 1))
		d, parser, all := deriver(t, g, grammar.DeriveOptions{MaxTokens: 20}), g.NewParser(), g.NewCoverage()
		_, alternatives := all.Alternatives()
		for range 3 * len(alternatives) / 2 {
			text := d.Derive(r)
			sentence, err := parser.Parse(text)
			if err != nil {
				t.Fatalf("%s: %v in %s", path, err, text)
			}
			all.Add(sentence.Coverage)
		}
		// Where a grammar is ambiguous, the parser never takes the later reading.
		if _, missed := all.Alternatives(); len(missed) > len(alternatives)/10 {
			t.Errorf("%s: missed %d of %d alternatives: %v", path, len(missed), len(alternatives), missed)
		}
	}
}

func TestDeriveOptions(t *testing.T) {
	g := load(t, "testdata")
	options := grammar.DeriveOptions{
		Start: "expr", MaxTokens: 9, Stateless: true, AvoidWords: []string{"NAME", "?"},
		Fixed: map[string]func(grammar.Rand) string{"atom": func(grammar.Rand) string { return "x" }},
	}
	used, longest := deriver(t, g, options), 0
	for seed := range uint64(300) {
		text := used.Derive(rand.New(rand.NewPCG(seed, 0)))
		if fresh := deriver(t, g, options).Derive(rand.New(rand.NewPCG(seed, 0))); fresh != text {
			t.Fatalf("seed %d gave %q and %q", seed, text, fresh)
		}
		if longest = max(longest, len(strings.Fields(text))); strings.Trim(text, "x ^!-*/+()") != "" {
			t.Fatalf("%q has more than x and operators", text)
		}
	}
	if longest != options.MaxTokens || used.Shortest() != "x" {
		t.Errorf("the longest has %d tokens, and the shortest is %q", longest, used.Shortest())
	}
	if _, err := g.NewDeriver(grammar.DeriveOptions{Avoid: []string{"statement"}}); err == nil {
		t.Error("derived a program without a statement")
	}
}

var soak = flag.Duration("soak", 0, "parse for this long in TestMemoryStaysFlat, and log the heap as it goes")

// Without the bound on its caches, the parser passes the limit within these sentences.
func TestMemoryStaysFlat(t *testing.T) {
	const sentences, window, limit = 2500, 500, 300 << 20
	if testing.Short() {
		t.Skip("takes many seconds")
	}
	paths := grammarPaths(t)
	g, r, end := load(t, paths[len(paths)-1]), rand.New(rand.NewPCG(1, 1)), time.Now().Add(*soak)
	d, parser := deriver(t, g, grammar.DeriveOptions{}), g.NewParser()
	for i := 1; i <= sentences || time.Now().Before(end); i++ {
		if _, err := parser.Simulate(d.Derive(r)); err != nil {
			t.Fatal(err)
		}
		if i%window == 0 {
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			if t.Logf("%d sentences: %d MiB", i, stats.HeapAlloc>>20); stats.HeapAlloc > limit {
				t.FailNow()
			}
		}
	}
}

func BenchmarkDerive(b *testing.B) {
	for _, path := range grammarPaths(b) {
		b.Run(filepath.Base(path), func(b *testing.B) {
			d, r := deriver(b, load(b, path), grammar.DeriveOptions{}), rand.New(rand.NewPCG(1, 1))
			var text []byte
			total := 0
			for b.Loop() {
				text = d.Append(text[:0], r)
				total += len(text)
			}
			b.ReportMetric(float64(total)/float64(b.N), "bytes/sentence")
		})
	}
}
