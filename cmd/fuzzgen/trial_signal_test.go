//go:build unix

package main

import (
	"cmp"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/fuzzgen/fuzzgen/internal/enginetest"
)

const stopsWithin = 10 * time.Second

func (s server) signals(t *testing.T) {
	clean, slowest := s.state(t), time.Duration(0)
	for round := range *trialRounds {
		for name, stop := range map[string]func(*child){
			"SIGINT": func(c *child) { _ = c.Process.Signal(syscall.SIGINT) },
			"SIGHUP": func(c *child) { _ = c.Process.Signal(syscall.SIGHUP) },
			"SIGTERM to the process and to its group": func(c *child) {
				_ = c.Process.Signal(syscall.SIGTERM)
				time.Sleep(5 * time.Millisecond)
				_ = c.Process.Signal(syscall.SIGTERM)
			},
			"SIGINT that ends tee first": func(c *child) { _, _ = c.pipe.Close(), c.Process.Signal(syscall.SIGINT) },
		} {
			c := sweepOf(t, s.url, "--seconds", "600", "--no-known").start()
			if <-c.sweeping; round%2 == 0 {
				<-c.found
			}
			time.Sleep(rand.N(time.Second))
			sent := time.Now()
			stop(c)
			c.wait()
			if slowest = max(slowest, time.Since(sent)); !c.ProcessState.Exited() || time.Since(sent) > stopsWithin {
				t.Fatalf("%s: %s after %s\n%s", name, c.ProcessState, time.Since(sent), &c.output)
			}
			if summary := c.summary(); summary.Error != "" || round%2 == 0 && len(summary.Findings) == 0 || s.state(t) != clean {
				t.Fatalf("%s left %s\n%s", name, s.state(t), &c.output)
			}
			t.Log(name, c.ProcessState)
		}
	}
	t.Log("the slowest stop took", slowest)
}

// killAtRandom kills a run in turn after its first finding, after it has begun to sweep, or while it starts.
func killAtRandom(c *child, round int, start time.Duration) (announced int) {
	c.t.Helper()
	switch c.start(); round % 3 {
	case 0:
		<-c.found
		time.Sleep(rand.N(time.Second))
	case 1:
		<-c.sweeping
		time.Sleep(rand.N(3 * time.Second))
	default:
		time.Sleep(rand.N(start))
	}
	if _ = c.Process.Kill(); c.wait() != -1 {
		c.t.Fatalf("it ended by itself, with %s\n%s", c.ProcessState, &c.output)
	}
	return c.announced()
}

func (s server) kills(t *testing.T) {
	announced := 0
	for round := range *trialRounds {
		announced += killAtRandom(sweepOf(t, s.url, "--seconds", "600", "--no-known"), round, 14*time.Second)
	}
	t.Log(announced, "announced findings were whole")
	sweepOf(t, s.url, "--cases", "10").start().finish()
}

func TestNoEngineOutlivesItsRun(t *testing.T) {
	if enginetest.Need(t); strings.Contains(*trialTarget, "://") {
		t.Skip("it is about an engine that fuzzgen starts")
	}
	work := privateWork(t)
	announced := 0
	for round := range *trialRounds {
		announced += killAtRandom(sweepOf(t, *trialTarget, "--seconds", "600", "--no-known"), round, 8*time.Second)
		for killed := time.Now(); len(workingIn(t, work)) > 0; time.Sleep(50 * time.Millisecond) {
			if time.Since(killed) > stopsWithin {
				t.Fatal("these outlive a kill:", workingIn(t, work))
			}
		}
	}
	t.Log(announced, "announced findings were whole")

	c := sweepOf(t, *trialTarget, "--seconds", "600").start()
	if <-c.sweeping; len(workingIn(t, work)) == 0 {
		t.Error("the test cannot see a running engine")
	}
	sent := time.Now()
	must(t, c.Process.Signal(syscall.SIGTERM))
	c.wait()
	c.summary()
	left, _ := filepath.Glob(filepath.Join(work, "fuzzgen-*"))
	if left = append(left, workingIn(t, work)...); len(left) > 0 || time.Since(sent) > stopsWithin {
		t.Errorf("%s after SIGTERM, there is still %v", time.Since(sent), left)
	}
}

// privateWork gives the test a cache with the user's jars and a work folder of its own, which it returns.
func privateWork(t *testing.T) string {
	t.Helper()
	user, err := os.UserCacheDir()
	must(t, err)
	jars, err := filepath.Abs(filepath.Join(cmp.Or(os.Getenv("FUZZGEN_CACHE"), filepath.Join(user, "fuzzgen")), "jars"))
	must(t, err)
	must(t, os.MkdirAll(jars, 0o700))
	cache := t.TempDir()
	must(t, os.Symlink(jars, filepath.Join(cache, "jars")))
	t.Setenv("FUZZGEN_CACHE", cache)
	return filepath.Join(cache, "work")
}

// workingIn lists the processes whose working directory is under dir.
func workingIn(t *testing.T, dir string) (processes []string) {
	t.Helper()
	all, _ := filepath.Glob("/proc/[0-9]*/cwd")
	if len(all) == 0 {
		t.Skip("it needs Linux's /proc")
	}
	for _, cwd := range all {
		if at, _ := os.Readlink(cwd); strings.HasPrefix(at, dir) {
			processes = append(processes, filepath.Dir(cwd))
		}
	}
	return processes
}
