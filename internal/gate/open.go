package gate

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/fuzzgen/fuzzgen/grammar"
	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
)

// ErrNotServed is the error for a server that answers, but not with a grammar.
var ErrNotServed = errors.New("the server does not serve its grammar (OpenSearch does from 3.6); give the path of a checkout instead")

// IsURL tells a server's address from a path.
func IsURL(source string) bool { return strings.Contains(source, "://") }

// Open loads the grammar at a path, or asks the OpenSearch at a URL for its own. server gives the
// credentials for a URL. A server that cannot be reached gives httpapi.ErrUnavailable.
func Open(ctx context.Context, source string, server httpapi.Config) (*grammar.Grammar, error) {
	if !IsURL(source) {
		return grammar.Load(source)
	}
	server.URL = strings.TrimSuffix(source, grammar.BundlePath)
	api, err := httpapi.New(server)
	if err != nil {
		return nil, err
	}
	body, err := api.Do(ctx, http.MethodGet, grammar.BundlePath, "", nil)
	if status, ok := errors.AsType[*httpapi.StatusError](err); ok && (status.Status == http.StatusBadRequest || status.Status == http.StatusNotFound) {
		return nil, ErrNotServed
	}
	if err != nil {
		return nil, fmt.Errorf("asking for the grammar: %w", err)
	}
	return grammar.FromBundle(grammar.BundlePath, body)
}
