package engine

import (
	"context"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"
)

// Each list has a line a jar, in classpath order: "SHA256 group:artifact:version[:classifier]".
//
//go:embed jars
var jarLists embed.FS

type jar struct {
	Group, Artifact, Version, Classifier string
	sum                                  string
}

// File is the jar's name in the cache, where the engines share what they have in common.
func (j jar) File() string { return fmt.Sprintf("%s-%s-%s.jar", j.Artifact, j.Version, j.sum[:8]) }

func jarsOf(spec Spec) ([]jar, error) {
	list, err := jarLists.ReadFile("jars/" + spec.Name + "-" + spec.Version + ".txt")
	if err != nil {
		return nil, err
	}
	return parseJars(string(list))
}

func parseJars(list string) ([]jar, error) {
	var jars []jar
	for line := range strings.Lines(list) {
		sum, coordinates, _ := strings.Cut(strings.TrimSpace(line), " ")
		parts := strings.Split(coordinates+":", ":")
		if len(sum) != 2*sha256.Size || len(parts) < 4 {
			return nil, fmt.Errorf("bad line in a list of jars: %q", line)
		}
		jars = append(jars, jar{parts[0], parts[1], parts[2], parts[3], sum})
	}
	return jars, nil
}

// provide returns the paths of the jars, after fetching those that are absent or damaged.
func provide(ctx context.Context, jars []jar, java string, progress io.Writer) ([]string, error) {
	dir, err := cacheDir("jars")
	if err != nil {
		return nil, err
	}
	if len(unsound(dir, jars)) > 0 {
		if err := fetchMissing(ctx, dir, jars, java, progress); err != nil {
			return nil, err
		}
	}
	paths := make([]string, len(jars))
	for i, j := range jars {
		paths[i] = filepath.Join(dir, j.File())
	}
	return paths, nil
}

func fetchMissing(ctx context.Context, dir string, jars []jar, java string, progress io.Writer) error {
	guard, err := lock(ctx, dir)
	if err != nil {
		return err
	}
	defer guard.Close()

	missing := unsound(dir, jars) // another run may have fetched them while we waited
	// The second try bypasses Maven's local repository, which may be what holds the damaged copy.
	for _, bypassLocal := range []bool{false, true} {
		if len(missing) == 0 {
			return nil
		}
		fmt.Fprintf(progress, "fetching %d jars with Maven into %s\n", len(missing), dir)
		if err := fetch(ctx, dir, missing, java, bypassLocal); err != nil {
			return err
		}
		missing = unsound(dir, missing)
	}
	if len(missing) > 0 {
		j := missing[0]
		return fmt.Errorf("the Maven repository serves %s:%s:%s with a SHA-256 other than %s", j.Group, j.Artifact, j.Version, j.sum)
	}
	return nil
}

// unsound returns the jars that dir does not hold with the right checksum.
func unsound(dir string, jars []jar) []jar {
	sound := make([]bool, len(jars))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, j := range jars {
		group.Go(func() error {
			sound[i] = j.soundIn(dir)
			return nil
		})
	}
	_ = group.Wait() // nothing returns an error
	var rest []jar
	for i, j := range jars {
		if !sound[i] {
			rest = append(rest, j)
		}
	}
	return rest
}

func (j jar) soundIn(dir string) bool {
	file, err := os.Open(filepath.Join(dir, j.File()))
	if err != nil {
		return false
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return err == nil && hex.EncodeToString(hash.Sum(nil)) == j.sum
}
