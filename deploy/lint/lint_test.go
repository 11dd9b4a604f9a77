package lint

import (
	"io"
	"os"
	"strings"
	"testing"

	"github.com/rhysd/actionlint"
	batch "k8s.io/api/batch/v1"
	core "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"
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

func TestJob(t *testing.T) {
	text := read(t, "../job.yaml")
	var job batch.Job
	if err := yaml.UnmarshalStrict([]byte(text), &job); err != nil {
		t.Fatal(err)
	}
	pod := job.Spec.Template.Spec
	if *job.Spec.CompletionMode != batch.IndexedCompletion || *pod.InitContainers[0].RestartPolicy != core.ContainerRestartPolicyAlways {
		t.Error("it is not an Indexed Job with a sidecar")
	}
	if *job.Spec.Completions != 4 || !strings.Contains(pod.Containers[0].Args[0], `"$SHARD/4"`) {
		t.Error("the shards are not the completions")
	}
	if yaml.UnmarshalStrict([]byte(strings.Replace(text, "parallelism", "paralelism", 1)), &job) == nil {
		t.Error("a misspelt key passes")
	}
}
