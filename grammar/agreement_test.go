package grammar_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/grammar"
	"github.com/fuzzgen/fuzzgen/internal/realgrammar"
)

var sentenceCount = flag.Int("sentences", 1000, "how many sentences of each grammar to hold against ANTLR's interpreter")

func antlrTool(t *testing.T) []string {
	t.Helper()
	return []string{
		realgrammar.Jar(t, "org.antlr", "antlr4", "4.13.2"), realgrammar.Jar(t, "org.antlr", "antlr4-runtime", "4.13.2"),
		realgrammar.Jar(t, "org.antlr", "antlr-runtime", "3.5.3"), realgrammar.Jar(t, "org.antlr", "ST4", "4.3.4"),
	}
}

func java(t *testing.T, classPath []string, input string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath("java"); err != nil || testing.Short() {
		t.Skip("needs Java, and is not run with -short")
	}
	cmd := exec.CommandContext(t.Context(), "java", append([]string{"-cp", strings.Join(classPath, string(os.PathListSeparator))}, args...)...)
	var stderr strings.Builder
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("java: %v\n%s", err, &stderr)
	}
	return string(out)
}

// compiledByANTLR returns a folder with the .interp files of the .g4 files.
func compiledByANTLR(t *testing.T, sources ...string) string {
	t.Helper()
	dir := t.TempDir()
	java(t, antlrTool(t), "", append([]string{"org.antlr.v4.Tool", "-Xexact-output-dir", "-o", dir}, sources...)...)
	return dir
}

func TestAgreesWithANTLR(t *testing.T) {
	t.Run("Calc", func(t *testing.T) {
		agree(t, antlrTool(t), "testdata/Calc.g4", "testdata/Calc.g4", compiledByANTLR(t, "testdata/Calc.g4"))
	})
	for _, version := range realgrammar.GremlinVersions {
		t.Run("Gremlin "+version, func(t *testing.T) {
			classPath := []string{
				realgrammar.Jar(t, "org.antlr", "antlr4-runtime", "4.9.1"),
				realgrammar.Jar(t, "org.apache.tinkerpop", "gremlin-language", version),
			}
			agree(t, classPath, "org.apache.tinkerpop.gremlin.language.grammar.Gremlin", realgrammar.Gremlin(t, version))
		})
	}
	for _, root := range realgrammar.Checkouts() {
		t.Run(filepath.Base(root), func(t *testing.T) {
			sources, _ := filepath.Glob(filepath.Join(root, "ppl/src/main/antlr/OpenSearchPPL*.g4"))
			if sources == nil {
				sources = []string{filepath.Join(root, "gremlin-language/src/main/antlr4/Gremlin.g4")}
			}
			// ANTLR's interpreter looks for the lexer's .tokens file beside the parser.
			compiled := compiledByANTLR(t, sources...)
			scratch := t.TempDir()
			for _, dir := range []string{compiled, filepath.Dir(sources[0])} {
				if err := os.CopyFS(scratch, os.DirFS(dir)); err != nil {
					t.Fatal(err)
				}
			}
			agree(t, antlrTool(t), filepath.Join(scratch, filepath.Base(sources[len(sources)-1])), root, compiled)
		})
	}
}

// agree holds the grammars at the paths against the reference, on sentences of which two thirds are corrupted.
func agree(t *testing.T, classPath []string, reference string, paths ...string) {
	t.Helper()
	d, r := deriver(t, load(t, paths[0]), grammar.DeriveOptions{MaxTokens: 30}), rand.New(rand.NewPCG(1, 2))
	texts := make([]string, *sentenceCount)
	for i := range texts {
		if texts[i] = d.Derive(r); i%3 != 0 {
			texts[i] = corrupt(r, texts[i], d.Derive(r))
		}
	}
	verdicts := java(t, classPath, strings.Join(texts, "\n")+"\n", "testdata/Verdicts.java", reference)
	rejected := strings.Count(verdicts, "0")
	if len(verdicts) != len(texts) || rejected < len(texts)/5 || rejected > len(texts)*2/3 {
		t.Fatalf("ANTLR gave %d verdicts on %d sentences, and rejected %d", len(verdicts), len(texts), rejected)
	}
	for _, path := range paths {
		parser := load(t, path).NewParser()
		for i, text := range texts {
			sentence, err := parser.Parse(text)
			if (err == nil) != (verdicts[i] == '1') {
				t.Fatalf("%s: ANTLR says %c and we say %v: %s", path, verdicts[i], err, text)
			}
			if err == nil && !slices.Equal(taken(sentence, nil), taken(parser.Simulate(text))) {
				t.Fatalf("%s: the shortcut and the simulator take different alternatives: %s", path, text)
			}
		}
	}
	t.Logf("%d sentences, %d rejected", len(texts), rejected)
}

func taken(s *grammar.Sentence, err error) []grammar.Alternative {
	if err != nil {
		return nil
	}
	alternatives, _ := s.Alternatives()
	return alternatives
}

func corrupt(r *rand.Rand, text, donor string) string {
	words, spare := strings.Split(text, " "), strings.Split(donor, " ")
	i, j := r.IntN(len(words)), r.IntN(len(words))
	switch r.IntN(5) {
	case 0:
		words = slices.Delete(words, i, i+1)
	case 1:
		words = slices.Insert(words, i, spare[r.IntN(len(spare))])
	case 2:
		words[i], words[j] = words[j], words[i]
	case 3:
		words[i] = strings.ToUpper(words[i]) + string([]rune("'\"`§.-*/(")[r.IntN(9)])
	default:
		return strings.Join(words[:i], " ") + strings.Join(words[i:], "")
	}
	return strings.Join(words, " ")
}
