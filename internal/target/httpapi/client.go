package httpapi

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"
)

// MaxBody bounds an answer, after decompression.
const MaxBody = 256 << 20

// Config says where an engine is and how to be let in.
type Config struct {
	URL            string // may hold credentials, which come before User and Password, and a path prefix
	User, Password string
	CAFile         string        // PEM certificates to trust beside the system's
	Timeout        time.Duration // for one call; a minute if zero
}

// The prefixes of the variables that hold credentials.
const (
	TargetLogin    = "FUZZGEN_"
	ReferenceLogin = "FUZZGEN_REFERENCE_"
)

// WithLogin adds the credentials in the variables USER and PASSWORD with that prefix.
func (c Config) WithLogin(prefix string) Config {
	c.User, c.Password = os.Getenv(prefix+"USER"), os.Getenv(prefix+"PASSWORD")
	return c
}

// Client is safe for concurrent use.
type Client struct {
	base           string
	user, password string
	timeout        time.Duration
	http           *http.Client
	busy           string
}

// New checks the configuration. It contacts nothing.
func New(config Config) (*Client, error) {
	base, err := url.Parse(config.URL)
	// The URL is not quoted, since a malformed one may hold a password anywhere.
	if err != nil || base.Hostname() == "" || strings.Contains(base.Path+base.RawQuery+base.Fragment, "@") {
		return nil, errors.New("the URL is not of the form http://[user:password@]host:port[/prefix]; percent-encode special characters in a password")
	}
	scheme, known := map[string]string{"http": "http", "https": "https", "ws": "http", "wss": "https"}[base.Scheme]
	if !known {
		return nil, errors.New("the URL must start with http://, https://, ws:// or wss://")
	}
	transport, err := newTransport(config.CAFile)
	if err != nil {
		return nil, err
	}
	c := &Client{
		base:     scheme + "://" + base.Host + strings.TrimRight(base.EscapedPath(), "/"),
		user:     config.User,
		password: config.Password,
		timeout:  cmp.Or(config.Timeout, time.Minute),
		http: &http.Client{
			Transport: transport,
			// A redirect would turn a POST into a GET, or send writes to a server that the user did not name.
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}
	if base.User != nil {
		c.user = base.User.Username()
		if password, set := base.User.Password(); set {
			c.password = password
		}
	}
	return c, nil
}

func newTransport(caFile string) (*http.Transport, error) {
	transport := &http.Transport{Proxy: http.ProxyFromEnvironment, MaxIdleConnsPerHost: 32, IdleConnTimeout: 20 * time.Second}
	if caFile == "" {
		return transport, nil
	}
	pem, err := os.ReadFile(caFile)
	if err != nil {
		return nil, fmt.Errorf("CA file: %w", err)
	}
	roots, err := x509.SystemCertPool()
	if err != nil {
		return nil, err
	}
	if !roots.AppendCertsFromPEM(pem) {
		return nil, fmt.Errorf("CA file %s holds no PEM certificate", caFile)
	}
	transport.TLSClientConfig = &tls.Config{RootCAs: roots, MinVersion: tls.VersionTLS12}
	return transport, nil
}

// Queueing returns a client that waits its turn when the engine turns a request away, unread, with this message.
func (c *Client) Queueing(busy string) *Client {
	queueing := *c
	queueing.busy = busy
	return &queueing
}

// URL is the base URL, without credentials or a trailing slash.
func (c *Client) URL() string { return c.base }

// Credentials are for a protocol that authenticates in its own way.
func (c *Client) Credentials() (user, password string) { return c.user, c.password }

// HTTP is the underlying client, for a WebSocket handshake.
func (c *Client) HTTP() *http.Client { return c.http }

// Close drops the idle connections. The client stays usable.
func (c *Client) Close() { c.http.CloseIdleConnections() }

// JSON sends in, unless it is nil, and decodes the answer into out, unless that is nil. Its errors are those of Do.
func (c *Client) JSON(ctx context.Context, method, path string, in, out any) error {
	var body []byte
	if in != nil {
		var err error
		if body, err = json.Marshal(in); err != nil {
			return err
		}
	}
	answer, err := c.Do(ctx, method, path, "application/json", body)
	if err != nil || out == nil {
		return err
	}
	if err := json.Unmarshal(answer, out); err != nil {
		return Unavailable("%s: unexpected answer (%w): %s", callName(method, path), err, excerpt(answer))
	}
	return nil
}

// Do sends a request to a path, which may have a query, and returns the body of a successful answer: JSON, or empty.
// The engine's own error is a *StatusError. Other errors wrap ErrUnavailable or ErrDenied where those apply.
func (c *Client) Do(ctx context.Context, method, path, contentType string, body []byte) ([]byte, error) {
	const patience = 20 * time.Second
	for start := time.Now(); ; {
		answer, err := c.do(ctx, method, path, contentType, body)
		if c.busy == "" || !errors.Is(err, ErrUnavailable) || !strings.Contains(err.Error(), c.busy) || time.Since(start) > patience {
			return answer, err
		}
		time.Sleep(min(2*time.Millisecond+time.Since(start)/2, 200*time.Millisecond))
	}
}

func (c *Client) do(ctx context.Context, method, path, contentType string, body []byte) ([]byte, error) {
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	lingering, done := Linger(ctx)
	defer done()
	bounded, cancel := context.WithTimeout(lingering, c.timeout)
	defer cancel()
	request, err := http.NewRequestWithContext(bounded, method, c.base+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Accept", "application/json")
	if body != nil {
		request.Header.Set("Content-Type", contentType)
	}
	if c.user != "" {
		request.SetBasicAuth(c.user, c.password)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return nil, TransportError(ctx, err)
	}
	defer response.Body.Close()
	call := callName(method, path)
	answer, err := io.ReadAll(io.LimitReader(response.Body, MaxBody+1))
	if err != nil {
		return nil, TransportError(ctx, fmt.Errorf("%s: %w", call, err))
	}
	if err := sortAnswer(call, response.StatusCode, answer); err != nil {
		return nil, err
	}
	return answer, nil
}

// TransportError sorts the error of a connection. Neither a cancelled run nor an untrusted certificate will pass.
func TransportError(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if _, untrusted := errors.AsType[*tls.CertificateVerificationError](err); untrusted {
		return fmt.Errorf("%w (%w)", err, ErrUntrusted)
	}
	return Unavailable("%w", err)
}

func sortAnswer(call string, status int, body []byte) error {
	switch {
	case status == http.StatusUnauthorized:
		// The body is left out, as some servers quote the credentials in it.
		return fmt.Errorf("%w: %s: %s: check the user and the password", ErrDenied, call, statusText(status))
	case len(body) > MaxBody:
		return Unavailable("%s: the answer is over %d MiB", call, MaxBody>>20)
	case status/100 == 3:
		return fmt.Errorf("%s: %s: give the URL of the engine itself", call, statusText(status))
	case status == http.StatusTooManyRequests, status == http.StatusBadGateway,
		status == http.StatusServiceUnavailable, status == http.StatusGatewayTimeout,
		len(body) > 0 && !json.Valid(body),
		len(body) == 0 && status >= 500:
		return Unavailable("%s: %s: %s", call, statusText(status), excerpt(body))
	case status >= 400:
		return &StatusError{Call: call, Status: status, Body: body}
	}
	return nil
}

func callName(method, path string) string {
	path, _, _ = strings.Cut(path, "?")
	return method + " " + path
}
