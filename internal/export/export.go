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
func As(form Form, f *corpus.File, engine string) (string, error) {
	_, isGraph := f.Data.(*gremlin.Graph)
	switch {
	case !isGraph && engine != "":
		return "", fmt.Errorf("a %s case cannot run on %s", f.Language.Name(), engine)
	case form == Issue:
		return issue(f, engineFor(f, engine))
	case form == Curl && isGraph:
		return gremlinScript(f, engineFor(f, engine))
	case form == Curl:
		return pplScript(f)
	case form == YAMLRestTest && !isGraph:
		return yamlRestTest(f)
	case form == JUnit && isGraph && cmp.Or(engine, hugeGraph.name) == hugeGraph.name:
		return junit(f)
	}
	return "", fmt.Errorf("yaml-rest-test is for PPL on OpenSearch, and junit for Gremlin on HugeGraph; try --as %s", Curl)
}

func engineFor(f *corpus.File, name string) *graphEngine {
	for _, label := range slices.Concat([]string{name}, f.FailsOn) {
		for _, engine := range graphEngines {
			if strings.HasPrefix(label, engine.name) {
				return engine
			}
		}
	}
	return hugeGraph
}

// title is one short line that says what is wrong.
func title(f *corpus.File) string {
	text := cmp.Or(f.Title, f.Query.String())
	if f.Title == "" && f.Finding != nil {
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
