package engine

import (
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
	jars, err := jarsOf(spec)
	if err != nil {
		return nil, err
	}
	classpath, err := provide(ctx, jars, java, progress)
	if err != nil {
		return nil, err
	}
	s, err := newSite(r.ports)
	if err != nil {
		return nil, err
	}
	fmt.Fprintf(progress, "starting %s\n", spec)
	l := launcher{spec, r, s, java, classpath}
	p := &Process{url: s.URL(r.ports[0]), launch: l.launch}
	return p, p.Restart(ctx)
}

// A launcher runs a recipe, on the same ports each time.
type launcher struct {
	spec      Spec
	recipe    recipe
	site      site
	java      string
	classpath []string
}

func (l launcher) launch(ctx context.Context, r *run) error {
	ctx, cancel := context.WithTimeoutCause(ctx, startTimeout, fmt.Errorf("it did not answer within %s", startTimeout))
	defer cancel()
	if err := l.site.configure(l.spec.Name, r.work.path); err != nil {
		return err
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
		if err := stage.ready.await(ctx, l.site, server); err != nil {
			return withLog(err, r.log())
		}
	}
	return nil
}

func (l launcher) command(s stage, dir string) *exec.Cmd {
	cmd := exec.Command(l.java, slices.Concat(jvmFlags, l.recipe.flags, []string{s.main}, s.args)...)
	cmd.Dir = dir
	// The work directory comes first, so that its files override those in the jars.
	classpath := strings.Join(append([]string{"."}, l.classpath...), string(filepath.ListSeparator))
	cmd.Env = append(os.Environ(), "CLASSPATH="+classpath, "MALLOC_ARENA_MAX=2")
	return cmd
}
