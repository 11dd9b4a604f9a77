package hugegraph

import (
	"context"
	"net/http"
	"strings"
)

// A mark is a property key that no label has. A graph variable would be a hidden vertex, which count() can see.
const markPrefix = "fuzzgen_run_"

// Marks implements tinkerpop.Marks.
func (r rest) Marks(ctx context.Context) (map[string]string, error) {
	var answer struct{ PropertyKeys []owned }
	if err := r.api.JSON(ctx, http.MethodGet, r.schemaPath(propertyKeys, ""), nil, &answer); err != nil {
		return nil, passing(err)
	}
	marks := map[string]string{}
	for _, key := range answer.PropertyKeys {
		if run, isMark := strings.CutPrefix(key.Name, markPrefix); isMark {
			marks[run] = key.UserData.Fuzzgen
		}
	}
	return marks, nil
}

// SetMark implements tinkerpop.Marks.
func (r rest) SetMark(ctx context.Context, run, value string) error {
	marks, err := r.Marks(ctx)
	if err != nil {
		return err
	}
	mark := owned{markPrefix + run, userData{value}}
	if _, exists := marks[run]; exists {
		return passing(r.api.JSON(ctx, http.MethodPut, r.schemaPath(propertyKeys, mark.Name)+"?action=append", mark, nil))
	}
	return passing(r.api.JSON(ctx, http.MethodPost, r.schemaPath(propertyKeys, ""), propertyKey{mark, "TEXT", "SINGLE"}, nil))
}

// RemoveMark implements tinkerpop.Marks.
func (r rest) RemoveMark(ctx context.Context, run string) error {
	return r.remove(ctx, propertyKeys, []string{markPrefix + run})
}
