package engine

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// jdkRange holds the major versions that an engine runs on.
type jdkRange struct{ oldest, newest int }

// find returns the java of JAVA_HOME if it is in range, or else that of PATH.
func (r jdkRange) find(ctx context.Context) (string, error) {
	var candidates, seen []string
	if home := os.Getenv("JAVA_HOME"); home != "" {
		candidates = append(candidates, filepath.Join(home, "bin", "java"))
	}
	if java, err := exec.LookPath("java"); err == nil {
		candidates = append(candidates, java)
	}
	for _, java := range candidates {
		major, err := javaMajor(ctx, java)
		switch {
		case ctx.Err() != nil:
			return "", ctx.Err()
		case err != nil:
			seen = append(seen, fmt.Sprintf("%s does not run: %v", java, err))
		case major < r.oldest || major > r.newest:
			seen = append(seen, fmt.Sprintf("%s is version %d", java, major))
		default:
			return filepath.Abs(java)
		}
	}
	if len(seen) == 0 {
		seen = []string{"there is no java in JAVA_HOME or on PATH"}
	}
	return "", fmt.Errorf("it needs Java %d to %d, but %s. Install JDK %[2]d "+
		"(apt install openjdk-%[2]d-jdk-headless, or brew install openjdk@%[2]d) and point JAVA_HOME at it",
		r.oldest, r.newest, strings.Join(seen, ", and "))
}

// Java 8 calls itself 1.8.
var javaVersion = regexp.MustCompile(`version "(?:1\.)?(\d+)`)

func javaMajor(ctx context.Context, java string) (int, error) {
	out, err := exec.CommandContext(ctx, java, "-version").CombinedOutput()
	if err != nil {
		return 0, err
	}
	match := javaVersion.FindSubmatch(out)
	if match == nil {
		return 0, fmt.Errorf("no version in %q", out)
	}
	return strconv.Atoi(string(match[1]))
}
