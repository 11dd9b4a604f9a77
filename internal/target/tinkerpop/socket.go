package tinkerpop

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
)

const mimeType = "application/vnd.gremlin-v3.0+json"

// Gremlin Server's status codes.
const (
	statusOK           = 200
	statusUnauthorized = 401
	statusForbidden    = 403
	statusAuthenticate = 407
	statusTooMany      = 429
	statusTemporary    = 596
	statusTimeout      = 598
)

// A socket has several requests in flight on one WebSocket, and matches answers to them by id.
type socket struct {
	api    *httpapi.Client
	conn   *websocket.Conn
	source string

	mu      sync.Mutex
	waiting map[string]chan response
	broken  chan struct{}
	err     error // why it broke; read it after broken closes
}

type request struct {
	ID        string `json:"requestId"`
	Op        string `json:"op"`
	Processor string `json:"processor"`
	Args      struct {
		Gremlin  string            `json:"gremlin,omitempty"`
		Language string            `json:"language,omitempty"`
		Bindings Bindings          `json:"bindings,omitempty"`
		Aliases  map[string]string `json:"aliases,omitempty"`
		Timeout  int64             `json:"evaluationTimeout,omitempty"`
		SASL     string            `json:"sasl,omitempty"`
	} `json:"args"`
}

type typedList[T any] struct {
	Items []T `json:"@value"`
}

type response struct {
	ID     string `json:"requestId"`
	Status struct {
		Code    int
		Message string
	}
	Result struct{ Data typedList[typedList[string]] }
}

// Dial opens a WebSocket to the traversal source of that name, which the server must have.
func Dial(ctx context.Context, api *httpapi.Client, source string) (Transport, error) {
	options := websocket.DialOptions{HTTPClient: api.HTTP(), HTTPHeader: http.Header{}}
	if user, password := api.Credentials(); user != "" {
		options.HTTPHeader.Set("Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(user+":"+password)))
	}
	bounded, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	conn, handshake, err := websocket.Dial(bounded, strings.TrimSuffix(api.URL(), "/gremlin")+"/gremlin", &options) //nolint:bodyclose // Dial closes it
	if handshake != nil && handshake.StatusCode == http.StatusUnauthorized {
		return nil, fmt.Errorf("%w: check the user and the password", httpapi.ErrDenied)
	}
	if err != nil {
		return nil, httpapi.TransportError(ctx, err)
	}
	conn.SetReadLimit(httpapi.MaxBody)
	s := &socket{api: api, conn: conn, source: source, waiting: map[string]chan response{}, broken: make(chan struct{})}
	go func() {
		s.err = s.read(context.WithoutCancel(ctx))
		close(s.broken)
	}()
	return s, nil
}

func (s *socket) read(ctx context.Context) error {
	for {
		_, frame, err := s.conn.Read(ctx)
		if err != nil {
			return err
		}
		var r response
		if err := json.Unmarshal(frame, &r); err != nil {
			return fmt.Errorf("unexpected answer: %w", err)
		}
		if r.ID == "" {
			return fmt.Errorf("the server could not read a request: %s", r.Status.Message)
		}
		s.mu.Lock()
		answer := s.waiting[r.ID]
		delete(s.waiting, r.ID)
		s.mu.Unlock()
		if answer != nil {
			answer <- r
		}
	}
}

func (s *socket) Eval(ctx context.Context, script Script, bindings Bindings) ([]string, error) {
	r := request{ID: newUUID(), Op: "eval"}
	r.Args.Gremlin, r.Args.Language, r.Args.Timeout = script.text, "gremlin-groovy", script.timeout.Milliseconds()
	r.Args.Bindings = withNonce(bindings)
	if s.source != "g" {
		r.Args.Aliases = map[string]string{"g": s.source}
	}
	answer, err := s.exchange(ctx, r, script.timeout+patience)
	if err == nil && answer.Status.Code == statusAuthenticate {
		user, password := s.api.Credentials()
		login := request{ID: r.ID, Op: "authentication"}
		login.Args.SASL = base64.StdEncoding.EncodeToString([]byte("\x00" + user + "\x00" + password))
		answer, err = s.exchange(ctx, login, script.timeout+patience)
	}
	if err != nil {
		return nil, err
	}
	switch code := answer.Status.Code; {
	case code == statusUnauthorized, code == statusForbidden, code == statusAuthenticate:
		return nil, fmt.Errorf("%w: check the user and the password", httpapi.ErrDenied)
	case code == statusTooMany, code == statusTemporary:
		return nil, httpapi.Unavailable("status %d: %s", code, answer.Status.Message)
	case code >= http.StatusBadRequest:
		return nil, &ScriptError{Message: answer.Status.Message, TimedOut: code == statusTimeout}
	case code != statusOK || len(answer.Result.Data.Items) != 1:
		return nil, httpapi.Unavailable("an answer with status %d has no result", code)
	}
	return checkNonce(answer.Result.Data.Items[0].Items, r.Args.Bindings)
}

func (s *socket) exchange(ctx context.Context, r request, timeout time.Duration) (response, error) {
	if ctx.Err() != nil {
		return response{}, context.Cause(ctx)
	}
	lingering, done := httpapi.Linger(ctx)
	defer done()
	body, err := json.Marshal(r)
	if err != nil {
		return response{}, err
	}
	answer := make(chan response, 1)
	s.mu.Lock()
	s.waiting[r.ID] = answer
	s.mu.Unlock()

	// A cancelled write would close the connection, which the clean-up after an interrupt still needs.
	bounded, cancel := context.WithTimeout(context.WithoutCancel(ctx), timeout)
	defer cancel()
	if err := s.conn.Write(bounded, websocket.MessageBinary, append([]byte(string(rune(len(mimeType)))+mimeType), body...)); err != nil {
		return response{}, httpapi.TransportError(ctx, err)
	}
	select {
	case a := <-answer:
		return a, nil
	case <-s.broken:
		return response{}, httpapi.TransportError(ctx, s.err)
	case <-lingering.Done():
		return response{}, context.Cause(ctx)
	case <-bounded.Done():
		return response{}, httpapi.TransportError(ctx, errors.New("no answer within "+timeout.String()))
	}
}

func (s *socket) Close() { _ = s.conn.CloseNow() }

func newUUID() string {
	var b [16]byte
	_, _ = rand.Read(b[:]) // it never fails
	return fmt.Sprintf("%x-%x-%x-%x-%x", b[:4], b[4:6], b[6:8], b[8:10], b[10:])
}
