package export_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fuzzgen/fuzzgen/corpus"
	"github.com/fuzzgen/fuzzgen/internal/catalog"
	"github.com/fuzzgen/fuzzgen/internal/export"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
	"github.com/fuzzgen/fuzzgen/internal/target"
	"github.com/fuzzgen/fuzzgen/oracle"
)

// hostileTitle would run a command, or end a comment, if it were not kept as data.
const hostileTitle = `title: "it's $(exit 9) \"so\"\nexit 9\n\\u000a */ ` + "```" + ` </details> é"` + "\n"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func needTools(t *testing.T, tools ...string) {
	t.Helper()
	if testing.Short() {
		t.Skip("uses a real engine")
	}
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip(tool, "is not installed")
		}
	}
}

func decode(t *testing.T, text string) *corpus.File {
	t.Helper()
	languages, err := catalog.Languages("")
	must(t, err)
	f, err := languages.Decode("case.yaml", strings.NewReader(text))
	must(t, err)
	return f
}

func exported(t *testing.T, form export.Form, f *corpus.File, engine string) string {
	t.Helper()
	text, err := export.As(form, f, engine)
	must(t, err)
	return text
}

// findings shrinks cases that fail on a server, and reads them back as a user would have them.
func findings(t *testing.T, url string, cases ...*corpus.File) []*corpus.File {
	t.Helper()
	opened, err := target.Open(t.Context(), target.Options{Target: url})
	must(t, err)
	defer func() { must(t, opened.Close()) }()
	judge := &oracle.Judge{Target: opened}
	var found []*corpus.File
	for _, c := range cases {
		f, err := sweep.Shrink(t.Context(), judge, c.Case, oracle.All)
		if must(t, err); f == nil {
			t.Logf("%s does not fail on %s", c.Query, opened.Info().Label)
			continue
		}
		text, err := f.Encode()
		must(t, err)
		found = append(found, decode(t, string(text)))
	}
	return found
}

// wantExit runs the curl script of a case, and returns its output.
func wantExit(t *testing.T, want int, f *corpus.File, engine, url string, env ...string) string {
	t.Helper()
	script := filepath.Join(t.TempDir(), "bug.sh")
	must(t, os.WriteFile(script, []byte(exported(t, export.Curl, f, engine)), 0o644))
	cmd := exec.CommandContext(t.Context(), "sh", script, url)
	cmd.Env = append(os.Environ(), env...)
	out, err := cmd.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		must(t, err)
	}
	if got := cmd.ProcessState.ExitCode(); got != want || strings.Contains(string(out), "groovy.lang") {
		t.Errorf("%s: exit %d, want %d\n%s", f.Query, got, want, out)
	}
	return string(out)
}
