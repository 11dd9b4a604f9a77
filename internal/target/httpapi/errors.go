package httpapi

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
)

// ErrUnavailable marks trouble that may pass: no connection, no answer in time,
// an overloaded engine, a proxy's page, half a body. Only such errors are worth a retry.
var ErrUnavailable = errors.New("the engine is unavailable")

// ErrDenied marks credentials that are missing, wrong or too weak.
var ErrDenied = errors.New("the engine denies access")

// ErrUntrusted marks a certificate that does not verify.
var ErrUntrusted = errors.New("give a CA file to trust this certificate")

// Unavailable returns an error that wraps ErrUnavailable.
func Unavailable(format string, args ...any) error {
	return fmt.Errorf("%w: %w", ErrUnavailable, fmt.Errorf(format, args...))
}

// StatusError is an engine's own JSON answer with a status of 400 or more.
type StatusError struct {
	Call   string // "GET /versions"
	Status int
	Body   []byte
}

func (e *StatusError) Error() string {
	return fmt.Sprintf("%s: %s: %s", e.Call, statusText(e.Status), excerpt(e.Body))
}

func statusText(status int) string { return fmt.Sprintf("%d %s", status, http.StatusText(status)) }

func excerpt(body []byte) string {
	return fmt.Sprintf("%.300s", strings.Join(strings.Fields(string(body[:min(len(body), 2000)])), " "))
}
