package engine

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// startTimeout is for each stage.
const startTimeout = 3 * time.Minute

// Start fetches an engine unless it is cached, starts it empty, and returns once it answers.
// The context bounds the start only: the engine runs until Stop, or until this process ends.
func Start(ctx context.Context, spec Spec, progress io.Writer) (*Process, error) {
	if _, err := Parse(spec.String()); err != nil {
		return nil, err
	}
	p, err := start(ctx, spec, recipes[spec.Name], progress)
	if err != nil {
		return nil, fmt.Errorf("cannot start %s: %w", spec, err)
	}
	return p, nil
}

func start(ctx context.Context, spec Spec, r recipe, progress io.Writer) (*Process, error) {
	java, err := r.jdk.find(ctx)
	if err != nil {
		return nil, err
	}
	classpath, err := provideAll(ctx, Spec{cmp.Or(r.base, spec.Name), spec.Version}, java, progress)
	if err != nil {
		return nil, err
	}
	s, err := newSite(r.ports)
	if err != nil {
		return nil, err
	}
	l := launcher{spec: spec, recipe: r, site: s, java: java, classpath: classpath}
	if r.isolated {
		if l.nodeJars, err = provideAll(ctx, hstoreJars, java, progress); err != nil {
			return nil, err
		}
		l.site.Stores = hstoreJars.Version
	}
	fmt.Fprintf(progress, "starting %s\n", spec)
	p := &Process{url: s.URL(r.ports[0]), launch: l.launch}
	return p, p.Restart(ctx)
}

func provideAll(ctx context.Context, list Spec, java string, progress io.Writer) ([]string, error) {
	jars, err := jarsOf(list)
	if err != nil {
		return nil, err
	}
	return provide(ctx, jars, java, progress)
}

// A launcher runs a recipe, on the same ports each time.
type launcher struct {
	spec      Spec
	recipe    recipe
	site      site
	java      string
	classpath []string
	nodeJars  []string
	enter     []string // what a command line starts with, to run in the engine's own network
}

func (l launcher) launch(ctx context.Context, r *run) (err error) {
	timeout := startTimeout * time.Duration(len(l.recipe.stages))
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, fmt.Errorf("it did not answer within %s", timeout))
	defer cancel()
	if err := l.site.configure(cmp.Or(l.recipe.base, l.spec.Name), r.work.path); err != nil {
		return err
	}
	if l.recipe.isolated {
		if l.enter, err = r.isolate(l.site); err != nil {
			return err
		}
	}
	for _, stage := range l.recipe.stages {
		cmd := l.command(stage, r.work.path)
		if stage.ready == nil {
			if err := l.prepare(ctx, stage, cmd, r); err != nil {
				return err
			}
			continue
		}
		// The data is disposable, so there is no reason to wait for a clean shutdown.
		server, err := r.serve(cmd, 0)
		if err != nil {
			return err
		}
		if stage.store {
			r.stores = append(r.stores, server)
		}
		if err := stage.ready.await(ctx, l.site, r); err != nil {
			return withLog(err, r.log())
		}
	}
	return nil
}

func (l launcher) command(s stage, dir string) *exec.Cmd {
	args := append([]string{s.main}, s.args...)
	if s.jar > 0 {
		args = slices.Clone(nodeFlags)
		for _, setting := range s.settings(l.site) {
			args = append(args, "-D"+setting) // these jars ignore their arguments
		}
		args = append(args, "-jar", l.nodeJars[s.jar-1])
	}
	line := slices.Concat(l.enter, []string{l.java}, jvmFlags, l.recipe.flags, args)
	cmd := exec.Command(line[0], line[1:]...)
	cmd.Dir = dir
	// The work directory comes first, so that its files override those in the jars.
	classpath := strings.Join(append([]string{"."}, l.classpath...), string(filepath.ListSeparator))
	cmd.Env = append(os.Environ(), "CLASSPATH="+classpath, "MALLOC_ARENA_MAX=2")
	return cmd
}
