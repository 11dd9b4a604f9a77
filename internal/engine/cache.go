package engine

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// cacheDir creates and returns a folder of fuzzgen's cache.
func cacheDir(name string) (string, error) {
	root := os.Getenv("FUZZGEN_CACHE")
	if root == "" {
		user, err := os.UserCacheDir()
		if err != nil {
			return "", fmt.Errorf("%w: set FUZZGEN_CACHE to a folder for engines", err)
		}
		root = filepath.Join(user, "fuzzgen")
	}
	dir, err := filepath.Abs(filepath.Join(root, name))
	if err != nil {
		return "", err
	}
	return dir, os.MkdirAll(dir, 0o700)
}

// lock waits for the lock of a folder. The system releases it when its holder dies.
func lock(ctx context.Context, dir string) (*flock.Flock, error) {
	l := lockOf(dir)
	if _, err := l.TryLockContext(ctx, 20*time.Millisecond); err != nil {
		return nil, fmt.Errorf("lock %s: %w", dir, err)
	}
	return l, nil
}

func lockOf(dir string) *flock.Flock { return flock.New(filepath.Join(dir, ".lock")) }

// A workDir is a scratch folder that is locked while in use.
type workDir struct {
	path string
	lock *flock.Flock
}

// The prefix keeps the clean-up away from whatever else FUZZGEN_CACHE may hold.
const workPrefix = "fuzzgen-"

// newWorkDir makes a work directory, and removes those that dead runs left.
func newWorkDir(ctx context.Context) (*workDir, error) {
	parent, err := cacheDir("work")
	if err != nil {
		return nil, err
	}
	// Without this lock, another run could take a directory for stale between its creation and its locking.
	guard, err := lock(ctx, parent)
	if err != nil {
		return nil, err
	}
	defer guard.Close()

	if err := removeStale(parent); err != nil {
		return nil, err
	}
	path, err := os.MkdirTemp(parent, workPrefix)
	if err != nil {
		return nil, err
	}
	held, err := lock(ctx, path)
	if err != nil {
		return nil, err
	}
	return &workDir{path, held}, nil
}

func removeStale(parent string) error {
	entries, err := os.ReadDir(parent)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if ours, _ := filepath.Match(workPrefix+"*", entry.Name()); !ours {
			continue
		}
		dir := workDir{path: filepath.Join(parent, entry.Name())}
		dir.lock = lockOf(dir.path)
		if stale, _ := dir.lock.TryLock(); stale {
			_ = dir.remove() // the next run tries again
		}
	}
	return nil
}

func (w *workDir) remove() error {
	return errors.Join(os.RemoveAll(w.path), w.lock.Close())
}
