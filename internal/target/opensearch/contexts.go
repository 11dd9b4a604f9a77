package opensearch

import (
	"bytes"
	"context"
	"encoding/base64"
	"net/http"
	"strings"
)

// closeLeakedContexts deletes the point-in-time contexts that queries left on our indexes.
// At a few hundred of them, every query would fail.
func (t *Target) closeLeakedContexts(ctx context.Context) error {
	const path = "/_search/point_in_time"
	var open struct {
		Contexts []struct {
			ID string `json:"pit_id"`
		} `json:"pits"`
	}
	if err := t.api.JSON(ctx, http.MethodGet, path+"/_all", nil, &open); err != nil {
		return err
	}
	var ours []string
	for _, context := range open.Contexts {
		// An id encodes the names of its indexes.
		decoded, _ := base64.RawURLEncoding.DecodeString(strings.TrimRight(context.ID, "="))
		if bytes.Contains(decoded, []byte(Prefix)) {
			ours = append(ours, context.ID)
		}
	}
	if len(ours) == 0 {
		return nil
	}
	t.leaked += len(ours)
	err := t.api.JSON(ctx, http.MethodDelete, path, map[string][]string{"pit_id": ours}, nil)
	if hasStatus(err, http.StatusNotFound) {
		return nil
	}
	return err
}
