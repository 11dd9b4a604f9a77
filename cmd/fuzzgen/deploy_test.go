package main

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

var commandLine = regexp.MustCompile(`(?m)(?:^#? *|run: |exec |: ")fuzzgen ([a-z]+ +(?:--|\S*[/*.]\S* +--)[^|>\n]*)`)

func TestShippedCommandLinesParse(t *testing.T) {
	samples := map[string]string{"SHARD": "2", "SEED": "7", "GITHUB_RUN_ID": "19000000000", "TARGET": "hugegraph", "target": "hugegraph"}
	for name, least := range map[string]int{
		"deploy/github/nightly.yml": 2, "deploy/github/pull-request.yml": 3, "deploy/fuzzgen.gradle": 3, "deploy/job.yaml": 2,
		"deploy/opensearch.compose.yaml": 1, "docs/nightly.md": 6, "docs/reports.md": 1,
	} {
		text, err := os.ReadFile("../../" + name)
		if err != nil {
			t.Fatal(err)
		}
		lines := commandLine.FindAllStringSubmatch(string(text), -1)
		if len(lines) < least {
			t.Errorf("%s: found only %q", name, lines)
		}
		for _, line := range lines {
			expanded := os.Expand(strings.TrimSuffix(line[1], ","), func(variable string) string { return samples[variable] })
			if _, err := newParser(t.Context(), &cli{}).Parse(strings.Fields(strings.NewReplacer(`"`, "", "'", "").Replace(expanded))); err != nil {
				t.Errorf("%s: fuzzgen %s: %v", name, line[1], err)
			}
		}
	}
}

func TestDeployFilesPassTheirLinters(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the linters")
	}
	lint := exec.CommandContext(t.Context(), "go", "test", "-count=1", ".")
	lint.Dir = "../../deploy/lint"
	if out, err := lint.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}
