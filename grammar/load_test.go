package grammar_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/grammar"
)

func TestRefusalsNameFileLineAndCause(t *testing.T) {
	for rules, want := range map[string]string{
		"a : {ok()}? 'x' ;":               "semantic predicates are not supported",
		"a : 'x' {run();} ;":              "embedded actions are not supported",
		"a[int n] : 'x' ;":                "rule arguments",
		"a : A ; mode M; A : 'x' ;":       "lexer modes are not supported",
		"a : A ; A : 'x' -> more ;":       "lexer command more is not supported",
		`a : A ; A : [\p{Nope}] ;`:        "Unicode property Nope",
		"a : b 'x' ; b : a | 'y' ;":       "indirect left recursion",
		"a : a 'x' ;":                     "only left-recursive",
		"a : ('x'?)* ;":                   "body can be empty",
		"a : A ; A : 'x'* ;":              "token A can be empty",
		"a : b ;":                         "rule b is not defined",
		"a : 'x' ; a : 'y' ;":             "defined twice",
		"a : 'x ;":                        "not closed",
		"a : ('x' ;":                      "expected )",
		"a : A ; A : ~'xy' ;":             "single characters",
		"a : " + strings.Repeat("(", 500): "nested more than",
	} {
		_, err := grammar.Compile("G.g4", "grammar G;\n"+rules)
		if err == nil || !strings.HasPrefix(err.Error(), "G.g4:2: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30s: got %v, want line 2 and %q", rules, err, want)
		}
	}
}

func write(t *testing.T, files map[string]string) string {
	t.Helper()
	root := t.TempDir()
	for name, text := range files {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

func TestCheckoutGivesTheServersGrammar(t *testing.T) {
	g := load(t, write(t, map[string]string{
		"language-grammar/src/main/antlr4/OpenSearchPPLParser.g4": "grammar OpenSearchPPLParser; decoy : 'x' ;",
		"ppl/src/main/antlr/OpenSearchPPLParser.g4":               "parser grammar OpenSearchPPLParser; options { tokenVocab=L; } real : 'X' ;",
		"ppl/src/main/antlr/L.g4":                                 "lexer grammar L; X : 'X' ;",
	}))
	// The server upper-cases a query for its lexer.
	if _, err := g.NewParser().Parse("x"); err != nil || !g.Has("real") {
		t.Errorf("rules %v: %v", g.Rules(), err)
	}
}

func TestBadFolders(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"several grammars (A.g4, B.g4)": {"A.g4": "grammar A; a : 'a' ;", "B.g4": "grammar B; b : 'b' ;"},
		"does not hold":                 {"README": ""},
		"L.g4":                          {"P.g4": "parser grammar P; options { tokenVocab=L; } a : A ;"},
		"not an .interp file":           {"G.interp": "hello"},
		"larger than 8 MiB":             {"A.g4": strings.Repeat(" ", grammar.MaxFileSize+1)},
	} {
		if _, err := grammar.Load(write(t, files)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// bundle is the _grammar endpoint's form of: list : 'A'+ EOF ;
const bundle = `{"startRuleIndex":0,"lexerRuleNames":["A"],"parserRuleNames":["list"],"literalNames":[null,"'A'"],"symbolicNames":[null,"A"],
"lexerSerializedATN":[4,0,1,5,6,-1,2,0,7,0,1,0,1,0,0,0,1,1,1,1,0,0,4,0,1,1,0,0,0,1,3,1,0,0,0,3,4,5,65,0,0,4,2,1,0,0,0,1,0,0],
"parserSerializedATN":[4,1,1,10,2,0,7,0,1,0,4,0,4,8,0,11,0,12,0,5,1,0,1,0,1,0,0,0,1,0,0,0,9,0,3,1,0,0,0,2,4,5,1,0,0,3,2,1,0,0,0,
4,5,1,0,0,0,5,3,1,0,0,0,5,6,1,0,0,0,6,7,1,0,0,0,7,8,5,0,0,1,8,1,1,0,0,0,1,5]}`

func TestBundle(t *testing.T) {
	parser := load(t, filepath.Join(write(t, map[string]string{"g.json": bundle}), "g.json")).NewParser()
	for text, want := range map[string]bool{"aA": true, "": false, "ab": false} {
		if _, err := parser.Parse(text); (err == nil) != want {
			t.Errorf("%q: %v", text, err)
		}
	}
	_, err := grammar.FromBundle("g", []byte(strings.Replace(bundle, "[4,1,", "[5,1,", 1)))
	if err == nil || !strings.Contains(err.Error(), "version 5 is not supported") {
		t.Error(err)
	}
}

// exercise does all that can be done with a grammar that loaded; none of it may panic or hang.
func exercise(g *grammar.Grammar) {
	parser := g.NewParser()
	_, _ = parser.Parse("a A 1")
	g.WordsBefore("(")
	_, missed := g.NewCoverage().Alternatives()
	for _, a := range missed {
		_, _ = a.String(), a.Keyword()
	}
	if d, err := g.NewDeriver(grammar.DeriveOptions{MaxTokens: 10}); err == nil {
		_, _ = parser.Parse(d.Derive(rand.New(rand.NewPCG(1, 1))))
	}
}

func FuzzCompile(f *testing.F) {
	f.Add("grammar G; s : e EOF ; e : e '*' e | '-' e | (A | ~B)+? | . ; A : [a-c]+ 'x'?? -> type(B) ; B : '1'..'9' F ; fragment F : ~'a' | EOF ; W : ' ' -> skip ;")
	f.Fuzz(func(t *testing.T, text string) {
		if g, err := grammar.Compile("G.g4", text); err == nil {
			exercise(g)
		} else if !strings.HasPrefix(err.Error(), "G.g4:") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}

// FuzzATN overwrites numbers in the two machines, since changes to their JSON text seldom get that far.
func FuzzATN(f *testing.F) {
	f.Add([]byte{0, 2, 1, 1, 40, 7})
	f.Fuzz(func(t *testing.T, edits []byte) {
		var parts map[string]json.RawMessage
		if err := json.Unmarshal([]byte(bundle), &parts); err != nil {
			t.Fatal(err)
		}
		for ; len(edits) >= 3; edits = edits[3:] {
			key := []string{"lexerSerializedATN", "parserSerializedATN"}[edits[0]%2]
			var numbers []int
			_ = json.Unmarshal(parts[key], &numbers)
			numbers[int(edits[1])%len(numbers)] = int(edits[2]) - 2
			parts[key], _ = json.Marshal(numbers)
		}
		data, _ := json.Marshal(parts)
		if g, err := grammar.FromBundle("g", data); err == nil {
			exercise(g)
		} else if !strings.HasPrefix(err.Error(), "g: ") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}
