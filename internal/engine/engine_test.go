//go:build unix

package engine

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got %v, want %q in it", err, part)
		}
	}
}

func TestEverySpecHasItsJars(t *testing.T) {
	for _, spec := range Specs() {
		if parsed, err := Parse(spec.String()); parsed != spec {
			t.Errorf("%s parses as %s, %v", spec, parsed, err)
		}
		if jars, err := jarsOf(Spec{cmp.Or(recipes[spec.Name].base, spec.Name), spec.Version}); len(jars) == 0 {
			t.Errorf("%s has no jars: %v", spec, err)
		}
	}
	_, err := Parse("hugegraph@")
	wantError(t, err, "hugegraph@1.7.0")
}

// javaHome makes a JDK that only tells its version.
func javaHome(t *testing.T, version string) string {
	t.Helper()
	home := t.TempDir()
	check(t, os.Mkdir(filepath.Join(home, "bin"), 0o700))
	check(t, os.WriteFile(filepath.Join(home, "bin", "java"), []byte("#!/bin/sh\necho 'openjdk version \""+version+"\"' >&2"), 0o700))
	return home
}

func TestMissingTools(t *testing.T) {
	t.Setenv("FUZZGEN_CACHE", t.TempDir())
	for _, c := range []struct{ home, path, want string }{
		{"", t.TempDir(), "there is no java"},
		{javaHome(t, "25"), javaHome(t, "1.8.0_402") + "/bin", "is version 8. Install JDK 17"},
		{javaHome(t, "25"), javaHome(t, "17.0.1") + "/bin", "Install Maven"},
	} {
		t.Setenv("JAVA_HOME", c.home)
		t.Setenv("PATH", c.path)
		_, err := Start(t.Context(), Spec{"hugegraph", "1.7.0"}, io.Discard)
		wantError(t, err, c.want)
	}
}

// This is the fuzzgen that TestKilled kills. Its engine ignores SIGTERM, and holds a pipe open while it lives.
func TestMain(m *testing.M) {
	if pipe := os.Getenv("FUZZGEN_TEST_PIPE"); pipe != "" {
		_, err := StartCommand(context.Background(), fmt.Sprintf("trap '' TERM; (echo up; sleep 60) > '%s' & wait", pipe), "")
		fmt.Println(err)
		time.Sleep(time.Minute)
		return
	}
	m.Run()
}

func TestKilled(t *testing.T) {
	cache := t.TempDir()
	t.Setenv("FUZZGEN_CACHE", cache)
	workDirs := func() int {
		dirs, err := filepath.Glob(filepath.Join(cache, "work", workPrefix+"*"))
		check(t, err)
		return len(dirs)
	}
	anotherRun := func() {
		p, err := StartCommand(t.Context(), "sleep 60", "")
		check(t, err)
		check(t, p.Stop())
	}
	pipe := filepath.Join(t.TempDir(), "pipe")
	check(t, exec.Command("mkfifo", pipe).Run())
	victim := exec.Command(os.Args[0])
	victim.Env = append(os.Environ(), "FUZZGEN_TEST_PIPE="+pipe)
	check(t, victim.Start())
	life, err := os.Open(pipe)
	check(t, err)
	defer life.Close()
	_, err = bufio.NewReader(life).ReadString('\n')
	check(t, err)

	if anotherRun(); workDirs() != 1 {
		t.Error("another run removed the work directory of a live one")
	}
	check(t, victim.Process.Kill())
	_ = victim.Wait()
	killed := time.Now()
	if _, err = io.ReadAll(life); err != nil || time.Since(killed) > 10*time.Second {
		t.Errorf("the engine outlived fuzzgen by %s: %v", time.Since(killed), err)
	}
	if anotherRun(); workDirs() != 0 {
		t.Error("the next run left the dead one's work directory")
	}
}

func TestCommandRestarts(t *testing.T) {
	t.Setenv("FUZZGEN_CACHE", t.TempDir())
	flag := filepath.Join(t.TempDir(), "ran")
	p, err := StartCommand(t.Context(), fmt.Sprintf("test -e '%s' && exec sleep 60; touch '%[1]s'; echo disk on fire; exit 4", flag), "")
	check(t, err)
	<-p.Exited()
	wantError(t, p.Err(), "exit status 4", "disk on fire")

	check(t, p.Restart(t.Context()))
	exited := p.Exited()
	check(t, p.Err())
	check(t, p.Stop())
	<-exited
	check(t, p.Stop())
}

func needEngine(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("needs Maven and a JDK")
	}
}

func TestDamagedJarHeals(t *testing.T) {
	needEngine(t)
	t.Setenv("FUZZGEN_CACHE", t.TempDir())
	java, err := recipes["tinkergraph"].jdk.find(t.Context())
	check(t, err)
	jars, err := jarsOf(Spec{"tinkergraph", "3.8.0"})
	check(t, err)
	jars = jars[:2]
	dir, err := cacheDir("jars")
	check(t, err)
	check(t, os.WriteFile(filepath.Join(dir, jars[0].File()), []byte("half a jar"), 0o600))

	// Of two runs at once, one fetches and the other waits for it.
	var progress [2]strings.Builder
	errs := make(chan error)
	for i := range progress {
		go func() {
			_, err := provide(t.Context(), jars, java, &progress[i])
			errs <- err
		}()
	}
	check(t, <-errs)
	check(t, <-errs)
	if said := progress[0].String() + progress[1].String(); strings.Count(said, "fetching 2 jars") != 1 || len(unsound(dir, jars)) > 0 {
		t.Errorf("unsound after %q: %v", said, unsound(dir, jars))
	}
}

func TestFailedStartShowsItsCause(t *testing.T) {
	needEngine(t)
	broken := recipes["tinkergraph"]
	broken.stages = []stage{{main: gremlinServer, args: []string{"absent.yaml"}, ready: runsScripts("gremlin")}}
	_, err := start(t.Context(), Spec{"tinkergraph", "3.8.0"}, broken, io.Discard)
	wantError(t, err, "it exited", "absent.yaml")
}

func TestListensOnLoopbackOnly(t *testing.T) {
	needEngine(t)
	for name, r := range recipes {
		t.Run(name, func(t *testing.T) {
			p, err := Start(t.Context(), Spec{name, r.versions[0]}, io.Discard)
			check(t, err)
			defer func() { check(t, p.Stop()) }()
			sockets := socketsOf(t, p)
			for _, local := range sockets {
				if !strings.HasPrefix(local, "0100007F:") {
					t.Errorf("a socket is bound to %s", local)
				}
			}
			if len(sockets) < len(r.ports) {
				t.Errorf("found only the sockets %v", sockets)
			}
		})
	}
}

// socketsOf returns the local address of each internet socket of an engine, as Linux spells it.
func socketsOf(t *testing.T, p *Process) []string {
	t.Helper()
	processes, _ := filepath.Glob("/proc/[0-9]*/cwd")
	if len(processes) == 0 {
		t.Skip("needs Linux's /proc")
	}
	held := map[string]bool{}
	for _, cwd := range processes {
		if dir, _ := os.Readlink(cwd); filepath.Base(dir) != filepath.Base(p.current.work.path) {
			continue
		}
		descriptors, _ := filepath.Glob(filepath.Join(filepath.Dir(cwd), "fd", "*"))
		for _, descriptor := range descriptors {
			link, _ := os.Readlink(descriptor)
			held[link] = true
		}
	}
	var addresses []string
	for _, table := range []string{"tcp", "tcp6", "udp", "udp6"} {
		text, _ := os.ReadFile("/proc/net/" + table)
		for line := range strings.Lines(string(text)) {
			if fields := strings.Fields(line); held["socket:["+fields[9]+"]"] {
				addresses = append(addresses, fields[1])
			}
		}
	}
	return addresses
}
