package export

import (
	"cmp"
	"embed"
	"fmt"
	"slices"
	"strings"
	"text/template"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/quote"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// Form is a kind of export.
type Form string

// The forms.
const (
	Curl         Form = "curl"
	YAMLRestTest Form = "yaml-rest-test"
	JUnit        Form = "junit"
	Issue        Form = "issue"
)

// As writes a case in a form. The engine is for a Gremlin case; if empty, it is the first that the case fails on.
func As(form Form, file *corpus.File, engine string) (string, error) {
	if form == JUnit {
		engine = cmp.Or(engine, hugeGraph.name)
	}
	graph, label := engineFor(file, engine)
	f := evaluated(file, graph, label)
	_, isGraph := f.Data.(*gremlin.Graph)
	switch {
	case len(f.Earlier) > 0:
		return "", fmt.Errorf("%s fails only after its earlier queries, which an export does not run; attach the file itself", f.Path)
	case !isGraph && engine != "" && form != JUnit:
		return "", fmt.Errorf("a %s case cannot run on %s", f.Language.Name(), engine)
	case form == Issue:
		return issue(f, graph)
	case form == Curl && isGraph:
		return gremlinScript(f, graph)
	case form == Curl:
		return pplScript(f)
	case form == YAMLRestTest && !isGraph:
		return yamlRestTest(f)
	case form == JUnit && isGraph && graph == hugeGraph:
		return junit(f)
	}
	return "", fmt.Errorf("yaml-rest-test is for PPL on OpenSearch, and junit for Gremlin on HugeGraph; try --as %s", Curl)
}

// engineFor returns the engine of that name, or else the first that the case fails on, with its label in fails_on if it has one.
func engineFor(f *corpus.File, name string) (*graphEngine, string) {
	for _, label := range slices.Concat(f.FailsOn, []string{name}) {
		for _, engine := range graphEngines {
			if strings.HasPrefix(label, engine.name) && cmp.Or(name, engine.name) == engine.name {
				return engine, label
			}
		}
	}
	return hugeGraph, ""
}

// bug is a case file with every right result, where the evaluator knows them.
type bug struct {
	*corpus.File
	answer *model.Answer
}

func evaluated(f *corpus.File, engine *graphEngine, label string) bug {
	evaluator, ok := f.Query.(model.Evaluator)
	if !ok {
		return bug{File: f}
	}
	target := model.Info{Language: f.Language.Name()}
	if _, isGraph := f.Data.(*gremlin.Graph); isGraph {
		_, version, _ := strings.Cut(label, "-")
		target.Engine, target.Dialect = engine.name, cmp.Or(engine.tinkerPop, model.Version(version))
	}
	answer, err := evaluator.Evaluate(target)
	if err != nil {
		return bug{File: f}
	}
	return bug{f, answer}
}

// rightAnswer is the declared one, or else the evaluator's. It may be nil.
func (f bug) rightAnswer() *model.Expect {
	if f.Expect == nil && f.answer != nil {
		return f.answer.Expect()
	}
	return f.Expect
}

// title is one short line that says what is wrong.
func title(f bug) string {
	text := cmp.Or(f.Title, f.Query.String())
	if f.Title == "" && f.Finding != nil && f.Finding.Message != "" {
		text += ": " + f.Finding.Message
	}
	return fmt.Sprintf("%.200s", quote.Line(text))
}

//go:embed templates
var templateFiles embed.FS

func render[T any](name string, data T) (string, error) {
	templates, err := template.New("").Funcs(template.FuncMap{"sh": quote.Shell}).ParseFS(templateFiles, "templates/*")
	if err != nil {
		return "", err
	}
	var text strings.Builder
	err = templates.ExecuteTemplate(&text, name+".tmpl", data)
	return text.String(), err
}
