package tinkerpop

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
	"github.com/fuzzgen/fuzzgen/model"
)

// Exception is one link of a chain of causes.
type Exception struct {
	Class   string // with its package
	Message string
	Frames  []string // "package.Class.method", the top one first
}

// Refusal is an error with which an engine may decline a valid query.
type Refusal struct {
	Class   string // without its package
	Message *regexp.Regexp
	Reason  string
}

// Refuse makes a row of a table of refusals. The pattern is anchored at the start of the message.
func Refuse(class, pattern, reason string) Refusal {
	return Refusal{class, regexp.MustCompile("(?s)^(?:" + pattern + ")"), reason}
}

var (
	timeout  = Exception{Class: "Timeout", Message: "the query does not end"}
	tooLarge = Refuse("IllegalStateException", "fuzzgen: too large$", "result too large to compare")
)

// The agent wraps in this whatever stops a traversal from being built.
const rejected = "fuzzgen: rejected"

// Failure sorts a chain of exceptions, the outermost first, into a refusal or a defect.
func (d *Dialect) Failure(thrown []Exception) *model.Failure {
	root := thrown[len(thrown)-1]
	failure := &model.Failure{
		Rejected: thrown[0].Message == rejected,
		Class:    simpleName(root.Class),
		Message:  normalise(root.Message),
		Frame:    d.topFrame(root.Frames),
		Detail:   root.Message,
	}
	if failure.Class == "StackOverflowError" {
		failure.Frame = "" // the stack ran out at no place in particular
	}
	if failure.Class == "ArithmeticException" && strings.HasPrefix(failure.Frame, "NumberHelper.") && root.Message == "long overflow" {
		failure.Refusal = "a sum overflows a long" // TinkerPop 3.8 throws where earlier versions wrap
	}
	// Only the root is looked at: a refusal that a crash caused is a crash.
	for _, row := range slices.Concat(d.Refusals, []Refusal{tooLarge}) {
		if row.Class == failure.Class && row.Message.MatchString(root.Message) {
			failure.Refusal = row.Reason
			break
		}
	}
	return failure
}

// Helpers and constructors that throw for their callers, and the proxies of authentication, say nothing about the cause.
var anonymousFrame = regexp.MustCompile(`\.util\.E\.|\.<init>$|\.auth\.|\$Exceptions\.|\.shaded\.|\$\$Lambda`)

// The numbers of lambdas and anonymous classes change from build to build.
var numberedFrame = regexp.MustCompile(`lambda\$|\$\d+`)

func (d *Dialect) topFrame(frames []string) string {
	for _, home := range []string{d.Package, "org.apache.tinkerpop."} {
		for _, frame := range frames {
			if strings.HasPrefix(frame, home) && !anonymousFrame.MatchString(frame) {
				dot := strings.LastIndex(frame, ".")
				return numberedFrame.ReplaceAllString(simpleName(frame[:dot])+frame[dot:], "")
			}
		}
	}
	return ""
}

func simpleName(class string) string { return class[strings.LastIndex(class, ".")+1:] }

// interrupted reports whether the server stopped a query at its timeout.
func interrupted(thrown []Exception) bool {
	return slices.ContainsFunc(thrown, func(e Exception) bool { return strings.HasSuffix(e.Class, "InterruptedException") })
}

// These say that the engine or its storage is in trouble, whatever the query.
var (
	troubleClass = regexp.MustCompile(`^java\.net\.|\.(OutOfMemoryError|ConnectionException|TemporaryBackendException|` +
		`TemporaryLockingException|RejectedExecutionException|ClosedChannelException)$`)
	troubleMessage = regexp.MustCompile(`^(UNAVAILABLE|DEADLINE_EXCEEDED)\b|No space left on device|Too many open files|^Graph .*has been (closed|shut down)`)
)

func infrastructure(thrown []Exception) error {
	for _, e := range thrown {
		if troubleClass.MatchString(e.Class) || troubleMessage.MatchString(e.Message) {
			return httpapi.Unavailable("%s: %.300s", simpleName(e.Class), e.Message)
		}
		if class := simpleName(e.Class); class == "ForbiddenException" || class == "SecurityException" {
			return fmt.Errorf("%w: %.300s", httpapi.ErrDenied, e.Message)
		}
	}
	return nil
}

// Infrastructure returns an error if an exception says nothing about the query.
func Infrastructure(e Exception) error { return infrastructure([]Exception{e}) }
