package tinkerpop

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"strings"
	"time"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
)

// Script is Groovy that ends in an expression: a list of strings. Its text is constant, and all data is in bindings.
type Script struct {
	text    string
	timeout time.Duration
}

// NewScript prepares a script that the server gives up after timeout.
func NewScript(source string, timeout time.Duration) Script {
	body := strings.TrimRight(source, "\n")
	// The last expression starts at the last line that is not indented.
	start := strings.LastIndex(body, "\n")
	for start > 0 && strings.ContainsAny(body[start+1:start+2], " }]") {
		start = strings.LastIndex(body[:start], "\n")
	}
	// Over HTTP, the server looks for the timeout in the script's text. The outer list keeps the answer in one frame.
	text := fmt.Sprintf("%s\nif (false) g.with('evaluationTimeout', %dL)\n[[nonce] + (%s)]",
		body[:start+1], timeout.Milliseconds(), body[start+1:])
	return Script{text, timeout}
}

// Bindings are a script's variables.
type Bindings map[string]string

// Transport carries scripts to one graph. It is safe for concurrent use.
type Transport interface {
	// Eval returns the script's strings. The server's own error is a *ScriptError.
	Eval(ctx context.Context, script Script, bindings Bindings) ([]string, error)
	Close()
}

// ScriptError says that a script threw, or ran out of time.
type ScriptError struct {
	Message  string
	TimedOut bool
}

func (e *ScriptError) Error() string {
	return fmt.Sprintf("the server failed a script: %.600s", e.Message)
}

// patience is how long after a script's timeout the server may take to say so.
const patience = 15 * time.Second

// withNonce adds the value that an answer must echo, to show that it belongs to this request.
func withNonce(bindings Bindings) Bindings {
	all := Bindings{"nonce": rand.Text()}
	maps.Copy(all, bindings)
	return all
}

func checkNonce(answer []string, bindings Bindings) ([]string, error) {
	if len(answer) == 0 || answer[0] != bindings["nonce"] {
		return nil, httpapi.Unavailable("an answer does not belong to its request")
	}
	return answer[1:], nil
}

// overHTTP posts scripts to HugeGraph's REST port.
type overHTTP struct {
	api     *httpapi.Client
	aliases map[string]string
}

// OverHTTP returns a transport to the traversal source of that name, which the server must have.
func OverHTTP(api *httpapi.Client, source string) Transport {
	return overHTTP{api, map[string]string{"g": source}}
}

func (t overHTTP) Eval(ctx context.Context, script Script, bindings Bindings) ([]string, error) {
	bindings = withNonce(bindings)
	request := struct {
		Gremlin  string            `json:"gremlin"`
		Language string            `json:"language"`
		Bindings Bindings          `json:"bindings"`
		Aliases  map[string]string `json:"aliases"`
	}{script.text, "gremlin-groovy", bindings, t.aliases}
	var answer struct{ Result struct{ Data [][]string } }
	err := t.api.JSON(ctx, http.MethodPost, "/gremlin", request, &answer)
	if status, failed := errors.AsType[*httpapi.StatusError](err); failed {
		t.api.Close() // a connection is not reused after an error
		return nil, httpScriptError(status)
	}
	if err != nil {
		return nil, err
	}
	if len(answer.Result.Data) != 1 {
		return nil, httpapi.Unavailable("an answer has no result")
	}
	return checkNonce(answer.Result.Data[0], bindings)
}

func httpScriptError(status *httpapi.StatusError) error {
	var body struct{ Exception, Message string }
	switch {
	case status.Status == http.StatusForbidden: // for want of a right, or from the security manager
		return fmt.Errorf("%w: %w", httpapi.ErrDenied, status)
	case json.Unmarshal(status.Body, &body) != nil, body.Message == "" && body.Exception == "":
		return httpapi.Unavailable("%w", status)
	case strings.Contains(body.Exception, "ProcessingException"), strings.Contains(body.Message, "Failed to do request"):
		return httpapi.Unavailable("the REST server cannot reach its Gremlin server: %w", status)
	}
	return &ScriptError{Message: body.Exception + ": " + body.Message, TimedOut: strings.HasSuffix(body.Exception, ".TimeoutException")}
}

func (t overHTTP) Close() { t.api.Close() }
