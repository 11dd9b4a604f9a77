package lint

import (
	"io"
	"os"
	"strings"
	"testing"

	"github.com/rhysd/actionlint"
)

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestWorkflows(t *testing.T) {
	linter, err := actionlint.NewLinter(io.Discard, &actionlint.LinterOptions{Shellcheck: "shellcheck"}) // if it is installed
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"../github/nightly.yml", "../github/pull-request.yml"} {
		text := read(t, name)
		if faults, err := linter.Lint(name, []byte(text), nil); err != nil || len(faults) > 0 {
			t.Error(err, faults)
		}
		if faults, _ := linter.Lint(name, []byte(strings.Replace(text, "runs-on", "run-on", 1)), nil); len(faults) == 0 {
			t.Error("a misspelt key passes in", name)
		}
	}
}
