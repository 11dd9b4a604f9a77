//go:build unix

package main

import (
	"bufio"
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/fuzzgen/fuzzgen/internal/catalog"
	"github.com/fuzzgen/fuzzgen/internal/enginetest"
	"github.com/fuzzgen/fuzzgen/internal/report"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
	"github.com/fuzzgen/fuzzgen/internal/target"
	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
	"github.com/fuzzgen/fuzzgen/internal/target/tinkerpop"
)

// The trials run the command as a process against a real engine, and do to both what a bad night does.
var (
	trialTarget = flag.String("trial.target", "tinkergraph", "the engine of the trials, or the URL of an empty server")
	trialCases  = flag.Int("trial.cases", 800, "the length of a sweep through the faulty proxy")
	trialRounds = flag.Int("trial.rounds", 1, "how often to send each signal")
	trialLong   = flag.Bool("trial.long", false, "also try the faults that take a minute to time out")
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A server is an engine that outlives the runs of a trial.
type server struct{ url, engine string }

func TestTrials(t *testing.T) {
	s := server{url: *trialTarget}
	if !strings.Contains(s.url, "://") {
		s.url = enginetest.Start(t, *trialTarget).URL()
	}
	opened, err := target.Open(t.Context(), target.Options{Target: s.url})
	must(t, err)
	s.engine = opened.Info().Engine
	must(t, opened.Close())
	clean := s.state(t)
	for _, trial := range []struct {
		name string
		run  func(*testing.T)
	}{
		{"PassingFaults", s.passingFaults}, {"LastingFaults", s.lastingFaults}, {"Signals", s.signals}, {"Kills", s.kills},
		{"FullDisk", s.fullDisk}, {"SecondRun", s.secondRun}, {"OccupiedURL", s.occupiedURL},
	} {
		t.Run(trial.name, func(t *testing.T) {
			if trial.run(t); s.state(t) != clean {
				t.Errorf("the server was\n%s\nand is now\n%s", clean, s.state(t))
			}
		})
	}
}

// state is all that fuzzgen could leave on the server.
func (s server) state(t *testing.T) string {
	t.Helper()
	api, err := httpapi.New(httpapi.Config{URL: s.url}.WithLogin(httpapi.TargetLogin))
	must(t, err)
	defer api.Close()
	get := func(path string) string {
		body, err := api.Do(t.Context(), http.MethodGet, path, "", nil)
		must(t, err)
		return string(body)
	}
	switch s.engine {
	case "opensearch":
		return get("/_cluster/settings") + get("/_resolve/index/fuzzgen*")
	case "hugegraph":
		return get("/graphs/hugegraph/schema?format=json") // no element can outlast its label
	}
	transport, err := tinkerpop.Dial(t.Context(), api, "g")
	must(t, err)
	defer transport.Close()
	left, err := transport.Eval(t.Context(), tinkerpop.NewScript("\n['' + g.V().count().next(), '' + g.graph.variables().keys()]", time.Minute), nil)
	must(t, err)
	return fmt.Sprint(left)
}

// A child is a running sweep.
type child struct {
	*exec.Cmd
	t        *testing.T
	out      string
	pipe     io.Closer
	sweeping chan struct{} // closes once it sweeps, or has ended
	found    chan struct{} // the same for its first finding
	read     chan struct{}
	output   strings.Builder // read it after wait
}

func sweepOf(t *testing.T, name string, args ...string) *child {
	out := t.TempDir()
	return &child{t: t, out: out, Cmd: exec.Command("fuzzgen", append([]string{"sweep", "--target", name, "--out", out}, args...)...)}
}

func (c *child) start() *child {
	c.t.Helper()
	pipe, err := c.StdoutPipe()
	must(c.t, err)
	c.Stderr, c.pipe = c.Stdout, pipe
	c.sweeping, c.found, c.read = make(chan struct{}), make(chan struct{}), make(chan struct{})
	must(c.t, c.Start())
	c.t.Cleanup(func() { _ = c.Process.Kill() })
	go func() {
		begun := sync.OnceFunc(func() { close(c.sweeping) })
		found := sync.OnceFunc(func() { close(c.found) })
		defer close(c.read)
		defer found()
		defer begun()
		for lines := bufio.NewScanner(pipe); lines.Scan(); {
			if c.output.WriteString(lines.Text() + "\n"); strings.HasPrefix(lines.Text(), "sweeping ") {
				begun()
			} else if strings.HasPrefix(lines.Text(), "found ") {
				found()
			}
		}
	}()
	return c
}

// wait returns the exit code, or -1 after a deadly signal.
func (c *child) wait() int {
	<-c.read
	_ = c.Wait() // the state has the outcome
	return c.ProcessState.ExitCode()
}

// finish waits for a run that must have checked something.
func (c *child) finish() *sweep.Summary {
	c.t.Helper()
	if code := c.wait(); code != 0 && code != exitFound {
		c.t.Fatalf("%s\n%s", c.ProcessState, &c.output)
	}
	return c.summary()
}

// summary requires every report, and the file of each finding.
func (c *child) summary() *sweep.Summary {
	c.t.Helper()
	languages, err := catalog.Languages("")
	must(c.t, err)
	summary, err := report.ReadFolder(c.out, languages)
	if err != nil {
		c.t.Fatalf("%v after %s\n%s", err, c.ProcessState, &c.output)
	}
	for _, name := range []string{report.JUnitFile, report.MarkdownFile, report.PageFile} {
		_, err := os.Stat(filepath.Join(c.out, name))
		must(c.t, err)
	}
	return summary
}

// announced requires each finding that the run told of to be whole, and counts them.
func (c *child) announced() (count int) {
	c.t.Helper()
	languages, err := catalog.Languages("")
	must(c.t, err)
	for line := range strings.Lines(c.output.String()) {
		if name, found := strings.CutPrefix(strings.TrimSpace(line), "found "); found {
			f, err := languages.Read(name)
			if must(c.t, err); f.Finding == nil {
				c.t.Errorf("%s lacks its end", name)
			}
			count++
		}
	}
	return count
}

func (s server) fullDisk(t *testing.T) {
	c := sweepOf(t, s.url, "--seconds", "2", "--seed", "1", "--no-known")
	// No file may have over 2 KiB, which a finding seldom has, and a report always.
	c.Cmd = exec.Command("sh", append([]string{"-c", `ulimit -f 4 && exec "$@"`, "sh"}, c.Args...)...)
	if code := c.start().wait(); code != exitCannotCheck || !strings.Contains(c.output.String(), "file too large") {
		t.Errorf("exit code %d\n%s", code, &c.output)
	}
	t.Log(c.announced(), "findings were announced")
	for _, pattern := range []string{"*.tmp", "findings/*.tmp", report.SummaryFile} {
		if halves, _ := filepath.Glob(filepath.Join(c.out, pattern)); len(halves) > 0 {
			t.Error("it left", halves)
		}
	}
}

func (s server) secondRun(t *testing.T) {
	args := []string{"--cases", fmt.Sprint(*trialCases), "--seed", "1", "--no-known", "--no-guidance"}
	first := sweepOf(t, s.url, args...).start()
	findings := first.finish().Findings
	if len(findings) == 0 {
		t.Fatal("there is no finding to lose")
	}
	const note = "note: I have looked at this one\n"
	for _, e := range findings {
		text, err := os.ReadFile(e.File)
		must(t, err)
		must(t, os.WriteFile(e.File, append(text, note...), 0o600))
	}
	sweepOf(t, s.url, append(args, "--out", first.out)...).start().wait()
	for _, e := range findings {
		if text, _ := os.ReadFile(e.File); !strings.HasSuffix(string(text), note) {
			t.Error(e.File, "was overwritten")
		}
	}
	if files, _ := filepath.Glob(filepath.Join(first.out, "findings", "*")); len(files) < 2*len(findings) {
		t.Errorf("two runs with %d findings left only %d files", len(findings), len(files))
	}
}

// The start command would fail to bind the port, and the old server would be checked in place of the new build.
func (s server) occupiedURL(t *testing.T) {
	c := sweepOf(t, s.url, "--cases", "10", "--start", "sleep 60").start()
	if code := c.wait(); code != exitCannotCheck || !strings.Contains(c.output.String(), "before the start command") {
		t.Errorf("exit code %d\n%s", code, &c.output)
	}
}
