package engine

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"
)

const logName = "output.log"

// startLogged starts cmd in a group of its own, with its output appended to a file.
func startLogged(cmd *exec.Cmd, log string, grace time.Duration) (*group, error) {
	file, err := os.OpenFile(log, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return startGroup(cmd, file, grace)
}

func runToEnd(ctx context.Context, cmd *exec.Cmd, log string) error {
	g, err := startLogged(cmd, log, 0)
	if err != nil {
		return err
	}
	defer g.stop()
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-g.exited:
		if g.err != nil {
			return withLog(g.err, log)
		}
		return nil
	}
}

var logNoise = regexp.MustCompile(`^\s*(at |\.\.\. \d+ |$)|^SLF4J|^WARNING:|^\[ERROR\] *($|To see the full|Re-run Maven|For more inf|\[Help)`)

// withLog adds the last lines of a log to an error, without stack frames.
func withLog(err error, log string) error {
	const maxBytes, maxLines = 64 << 10, 12
	file, openErr := os.Open(log)
	if openErr != nil {
		return err
	}
	defer file.Close()
	_, _ = file.Seek(-maxBytes, io.SeekEnd) // fails on a shorter file, which is then read whole
	tail, _ := io.ReadAll(io.LimitReader(file, maxBytes))

	lines := slices.DeleteFunc(strings.Split(strings.ReplaceAll(string(tail), "\x1b[0m", ""), "\n"), logNoise.MatchString)
	if len(lines) == 0 {
		return err
	}
	var text strings.Builder
	for _, line := range lines[max(0, len(lines)-maxLines):] {
		fmt.Fprintf(&text, "\n  %.600s", line)
	}
	return fmt.Errorf("%w; its output ends:%s", err, text.String())
}
