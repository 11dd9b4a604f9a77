package hugegraph

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
	"github.com/fuzzgen/fuzzgen/internal/target/tinkerpop"
	"github.com/fuzzgen/fuzzgen/model"
)

// rest is the REST API of one graph.
type rest struct {
	api  *httpapi.Client
	path string
}

func (r rest) schemaPath(k kind, name string) string {
	return strings.TrimSuffix(r.path+"/schema/"+string(k)+"/"+url.PathEscape(name), "/")
}

// ownSchema names the graph's schema elements, without the marks. No element can exist
// without a label, so a graph whose whole schema is ours holds nothing of anyone else's.
func (r rest) ownSchema(ctx context.Context) (map[kind][]string, error) {
	var schema map[kind][]owned
	if err := r.api.JSON(ctx, http.MethodGet, r.path+"/schema?format=json", nil, &schema); err != nil {
		return nil, err
	}
	names := map[kind][]string{}
	for _, k := range kinds {
		elements, listed := schema[k]
		if !listed {
			return nil, httpapi.Unavailable("the schema lists no %s", k)
		}
		for _, e := range elements {
			if e.UserData.Fuzzgen == "" {
				return nil, fmt.Errorf("%w (it has %s %q)", tinkerpop.ErrForeign, strings.TrimSuffix(string(k), "s"), e.Name)
			}
			if k != propertyKeys || !strings.HasPrefix(e.Name, markPrefix) {
				names[k] = append(names[k], e.Name)
			}
		}
	}
	return names, nil
}

func (r rest) create(ctx context.Context, d declaration) error {
	_, err := r.api.Do(ctx, http.MethodPost, r.schemaPath(d.kind, ""), "application/json", []byte(d.body))
	failure, err := sortError(err)
	if failure != nil {
		return &model.LoadError{Failure: failure}
	}
	return err
}

// remove deletes schema elements. The server does that in tasks, whose records are deleted too.
func (r rest) remove(ctx context.Context, k kind, names []string) error {
	var tasks []int64
	for _, name := range names {
		var answer struct {
			Task int64 `json:"task_id"`
		}
		if err := r.api.JSON(ctx, http.MethodDelete, r.schemaPath(k, name), nil, &answer); err != nil {
			return passing(err)
		}
		if answer.Task != 0 {
			tasks = append(tasks, answer.Task)
		}
	}
	for _, task := range tasks {
		if err := r.await(ctx, fmt.Sprintf("%s/tasks/%d", r.path, task)); err != nil {
			return passing(err)
		}
	}
	return nil
}

// A task that deletes a label deletes its elements too, of which there may be millions.
const taskTimeout = 30 * time.Minute

func (r rest) await(ctx context.Context, task string) error {
	for start := time.Now(); time.Since(start) < taskTimeout; time.Sleep(min(time.Since(start)/4, time.Second)) {
		var state struct {
			Status string `json:"task_status"`
			Result string `json:"task_result"`
		}
		if err := r.api.JSON(ctx, http.MethodGet, task, nil, &state); err != nil {
			return err
		}
		switch state.Status {
		case "success":
			_ = r.api.JSON(ctx, http.MethodDelete, task, nil, nil) // a record that stays does no harm
			return nil
		case "failed", "cancelled":
			return httpapi.Unavailable("a task to delete schema has %s: %.300s", state.Status, state.Result)
		}
	}
	return httpapi.Unavailable("a task to delete schema does not end")
}

// passing marks the server's error as worth a retry: it may still be busy with an earlier deletion.
func passing(err error) error {
	if status, ok := errors.AsType[*httpapi.StatusError](err); ok && status.Status != http.StatusForbidden {
		return httpapi.Unavailable("%w", err)
	}
	return err
}

// sortError splits the error of a call into the engine's failure and trouble with the infrastructure.
func sortError(err error) (*model.Failure, error) {
	status, answered := errors.AsType[*httpapi.StatusError](err)
	if !answered {
		return nil, err
	}
	var body struct {
		Exception, Message string
		Trace              []string
	}
	if json.Unmarshal(status.Body, &body) != nil || body.Exception == "" {
		return nil, httpapi.Unavailable("%w", err)
	}
	thrown := tinkerpop.Exception{Class: strings.TrimPrefix(body.Exception, "class "), Message: body.Message}
	for _, line := range body.Trace {
		frame, _, _ := strings.Cut(line, "(")
		thrown.Frames = append(thrown.Frames, frame)
	}
	if trouble := tinkerpop.Infrastructure(thrown); trouble != nil {
		return nil, trouble
	}
	return dialect.Failure([]tinkerpop.Exception{thrown}), nil
}
