package main

import (
	"bytes"
	"context"
	_ "embed" // for the list of jars
	"encoding/csv"
	"errors"
	"fmt"
	"maps"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/fuzzgen/fuzzgen/internal/engine"
	"github.com/fuzzgen/fuzzgen/internal/rig"
)

//go:embed jacoco.txt
var jacocoJars string

// The packages that are measured, with those under them.
var (
	hugeGraphPackages  = []string{"org.apache.hugegraph.traversal.optimize", "org.apache.hugegraph.backend.query"}
	openSearchPackages = []string{
		"org.opensearch.sql.opensearch.planner", "org.opensearch.sql.opensearch.request", "org.opensearch.sql.opensearch.storage.scan",
	}
	measuredPackages = slices.Concat(hugeGraphPackages, openSearchPackages)
)

// jacoco reads the coverage of an engine that has its agent.
type jacoco struct {
	java, agent, cli string
	port             int
	classes          []string
}

type branchCount struct{ covered, all int }

// coverage is by package.
type coverage map[string]branchCount

func (c coverage) total() (sum branchCount) {
	for _, count := range c {
		sum.covered, sum.all = sum.covered+count.covered, sum.all+count.all
	}
	return sum
}

func (b branchCount) String() string { return rig.Share(b.covered, b.all) }

func (a *adequacy) branches(ctx context.Context, target string) error {
	java, jars, err := engine.Jars(ctx, jacocoJars, os.Stderr)
	if err != nil {
		return err
	}
	j := jacoco{java: java, agent: jars[0], cli: jars[1], port: a.AgentPort, classes: a.Classes}
	sweep := func(url string) error {
		_, err := a.Sweep(ctx, "branches", url, "--seed", fmt.Sprint(a.Seeds[0]), "--seconds", wholeSeconds(a.BranchTime))
		return err
	}
	switch {
	case !rig.IsURL(target):
		return a.besideSuite(ctx, j, target, sweep)
	case j.port == 0 || j.classes == nil:
		j.port = 6300
		fmt.Printf("\nBranches of a running engine are not measured without --agent-port %d and --classes. Start it with\n%s\n", j.port, j.option(openSearchPackages))
		return nil
	}
	swept, err := j.during(ctx, filepath.Join(a.Out, "sweep.exec"), func() error { return sweep(target) })
	if err != nil {
		return err
	}
	table := rig.NewTable(fmt.Sprint("Branches covered in ", a.BranchTime), "package\tsweep")
	for _, name := range slices.Sorted(maps.Keys(swept)) {
		table.Row("%s\t%s", name, swept[name])
	}
	table.Row("all\t%s", swept.total())
	return table.Flush()
}

// besideSuite gives each an engine of its own, so that what runs only once counts for both.
func (a *adequacy) besideSuite(ctx context.Context, j jacoco, target string, sweep func(url string) error) error {
	spec, err := engine.Parse(target)
	if err != nil || spec.Name != "hugegraph" {
		return errors.Join(err, fmt.Errorf("branches are measured on hugegraph or on a URL, not on %s", target))
	}
	if _, j.classes, err = engine.Classpath(ctx, spec, os.Stderr); err != nil {
		return err
	}
	j.classes = slices.DeleteFunc(j.classes, func(jar string) bool { return !strings.HasPrefix(filepath.Base(jar), "hugegraph-core-") })
	measure := func(name string, work func(url string) error) (covered coverage, err error) {
		if j.port, err = freePort(); err != nil {
			return nil, err
		}
		const variable = "JAVA_TOOL_OPTIONS"
		before := os.Getenv(variable)
		if err := os.Setenv(variable, before+" '"+j.option(hugeGraphPackages)+"'"); err != nil {
			return nil, err
		}
		err = rig.WithEngine(ctx, target, func(e rig.Engine) error {
			if err = os.Setenv(variable, before); err == nil {
				covered, err = j.during(ctx, filepath.Join(a.Out, name+".exec"), func() error { return work(e.URL) })
			}
			return err
		})
		return covered, errors.Join(err, os.Setenv(variable, before))
	}
	fixed, err := measure("suite", func(url string) error {
		_, err := a.Run(ctx, "suite", "run", "--load", "--target", url)
		return err
	})
	if err != nil {
		return err
	}
	swept, err := measure("sweep", sweep)
	if err != nil {
		return err
	}
	table := rig.NewTable(fmt.Sprintf("Branches of %s covered by its suite, and by a sweep of %s", spec, a.BranchTime), "package\tsuite\tsweep\tratio")
	row := func(name string, fixed, swept branchCount) {
		table.Row("%s\t%s\t%s\t%.2f", name, fixed, swept, float64(swept.covered)/float64(fixed.covered))
	}
	for _, name := range slices.Sorted(maps.Keys(swept)) {
		row(name, fixed[name], swept[name])
	}
	row("all", fixed.total(), swept.total())
	return table.Flush()
}

func freePort() (int, error) {
	listener, err := net.Listen("tcp4", "127.0.0.1:0")
	if err != nil {
		return 0, err
	}
	return listener.Addr().(*net.TCPAddr).Port, listener.Close()
}

func (j jacoco) option(packages []string) string {
	return fmt.Sprintf("-javaagent:%s=output=tcpserver,address=127.0.0.1,port=%d,includes=%s.*", j.agent, j.port, strings.Join(packages, ".*:"))
}

// during returns what the engine covers while work runs, and leaves JaCoCo's own data in a file.
func (j jacoco) during(ctx context.Context, file string, work func() error) (coverage, error) {
	dump := func() error {
		_ = os.Remove(file) // a dump would add to it
		return j.run(ctx, "dump", "--address", "127.0.0.1", "--port", strconv.Itoa(j.port), "--reset", "--destfile", file)
	}
	report := []string{"report", file, "--csv", file + ".csv"}
	for _, classes := range j.classes {
		report = append(report, "--classfiles", classes)
	}
	for _, step := range []func() error{dump, work, dump, func() error { return j.run(ctx, report...) }} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	text, err := os.ReadFile(file + ".csv")
	if err != nil {
		return nil, err
	}
	return readCoverage(text)
}

func (j jacoco) run(ctx context.Context, args ...string) error {
	if out, err := exec.CommandContext(ctx, j.java, append([]string{"-XX:TieredStopAtLevel=1", "-jar", j.cli}, args...)...).CombinedOutput(); err != nil {
		return fmt.Errorf("jacoco %s: %w\n%.600s", args[0], err, out)
	}
	return nil
}

// readCoverage reads JaCoCo's CSV report, which has a row for each class.
func readCoverage(text []byte) (coverage, error) {
	const packageColumn, missedColumn, coveredColumn = 1, 5, 6
	rows, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
	if err != nil {
		return nil, err
	}
	c := coverage{}
	for _, row := range rows {
		at := slices.IndexFunc(measuredPackages, func(name string) bool { return strings.HasPrefix(row[packageColumn]+".", name+".") })
		if at < 0 {
			continue
		}
		missed, missedErr := strconv.Atoi(row[missedColumn])
		covered, coveredErr := strconv.Atoi(row[coveredColumn])
		if err := errors.Join(missedErr, coveredErr); err != nil {
			return nil, err
		}
		sum := c[measuredPackages[at]]
		c[measuredPackages[at]] = branchCount{sum.covered + covered, sum.all + covered + missed}
	}
	if c.total().covered == 0 {
		return nil, errors.New("no branch was covered; are these the classes of the engine that has the agent?")
	}
	return c, nil
}
