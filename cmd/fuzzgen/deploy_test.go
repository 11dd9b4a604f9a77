package main

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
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

func TestWorkflowsPassActionlint(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the linter")
	}
	lint := exec.CommandContext(t.Context(), "go", "test", "-count=1", ".")
	lint.Dir = "../../deploy/lint"
	if out, err := lint.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

// job has the fields of Kubernetes' Job that deploy/job.yaml uses.
type job struct {
	APIVersion string `yaml:"apiVersion"`
	Kind       string
	Metadata   struct {
		GenerateName string `yaml:"generateName"`
	}
	Spec struct {
		Completions, Parallelism int
		CompletionMode           string `yaml:"completionMode"`
		BackoffLimitPerIndex     int    `yaml:"backoffLimitPerIndex"`
		ActiveDeadlineSeconds    int    `yaml:"activeDeadlineSeconds"`
		Template                 struct{ Spec pod }
	}
}

type pod struct {
	RestartPolicy   string `yaml:"restartPolicy"`
	MountsToken     bool   `yaml:"automountServiceAccountToken"`
	SecurityContext struct {
		RunAsNonRoot bool `yaml:"runAsNonRoot"`
		RunAsUser    int  `yaml:"runAsUser"`
		FSGroup      int  `yaml:"fsGroup"`
	} `yaml:"securityContext"`
	InitContainers []container `yaml:"initContainers"`
	Containers     []container
	Volumes        []struct {
		Name  string
		Claim struct {
			Name string `yaml:"claimName"`
		} `yaml:"persistentVolumeClaim"`
	}
}

type container struct {
	Name, Image     string
	Command, Args   []string
	RestartPolicy   string `yaml:"restartPolicy"`
	ImagePullPolicy string `yaml:"imagePullPolicy"`
	Resources       struct{ Requests, Limits struct{ CPU, Memory string } }
	Env             []struct {
		Name, Value string
		From        struct {
			Field struct {
				Path string `yaml:"fieldPath"`
			} `yaml:"fieldRef"`
		} `yaml:"valueFrom"`
	}
	Mounts []struct {
		Name string
		Path string `yaml:"mountPath"`
	} `yaml:"volumeMounts"`
}

func TestJobGivesEachIndexItsShard(t *testing.T) {
	text, err := os.ReadFile("../../deploy/job.yaml")
	var j job
	if err == nil {
		err = yaml.UnmarshalWithOptions(text, &j, yaml.Strict())
	}
	if err != nil {
		t.Fatal(err)
	}
	pod := j.Spec.Template.Spec
	if j.Spec.CompletionMode != "Indexed" || j.Spec.Completions != 4 || pod.InitContainers[0].RestartPolicy != "Always" {
		t.Error("it is not a Job of four indexes with a sidecar")
	}
	last := exec.CommandContext(t.Context(), "sh", "-c", strings.Replace(pod.Containers[0].Args[0], "exec fuzzgen", "echo", 1))
	last.Env = []string{"JOB_UID=000000ff-1111-2222-3333-444444444444", "JOB_COMPLETION_INDEX=3"}
	if out, err := last.CombinedOutput(); err != nil || !strings.Contains(string(out), "--seed 255 --shard 4/4 --out /out/255/shard-4") {
		t.Errorf("%v: %s", err, out)
	}
}
