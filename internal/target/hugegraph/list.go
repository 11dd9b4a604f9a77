package hugegraph

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
	"github.com/fuzzgen/fuzzgen/internal/target/tinkerpop"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// list runs a query as a REST listing.
func (t *Target) list(ctx context.Context, traversal gremlin.Traversal, e model.Execution) (model.Outcome, error) {
	listing, ok := traversal.Listing()
	if !ok {
		return model.Outcome{}, fmt.Errorf("%s has no REST form", traversal)
	}
	query := t.parameters(listing)
	if e.PageSize == 0 {
		query.Set("limit", strconv.FormatInt(listing.Limit, 10))
		if listing.Offset > 0 {
			query.Set("offset", strconv.FormatInt(listing.Offset, 10))
		}
		if listing.Offset > 0 && listing.Limit < 0 {
			query.Set("limit", "500000") // the API adds the two, so it takes -1 for "all" only from the start
		}
		page, err := t.readPage(ctx, listing.Edges, query)
		return model.Outcome{Result: model.Result{Rows: model.SingleColumn(page.Values)}, Failure: page.Failure}, err
	}
	query.Set("limit", strconv.Itoa(e.PageSize))
	return t.client.Follow(e.PageSize, func(token string) (tinkerpop.Page, error) {
		query.Set("page", token)
		return t.readPage(ctx, listing.Edges, query)
	})
}

type listed struct{ ID json.RawMessage }

func (t *Target) readPage(ctx context.Context, edges bool, query url.Values) (tinkerpop.Page, error) {
	var answer struct {
		Vertices, Edges []listed
		Page            string
	}
	resource, elements, valueOf := "vertices", &answer.Vertices, gremlin.VertexValue
	if edges {
		resource, elements, valueOf = "edges", &answer.Edges, gremlin.EdgeValue
	}
	if err := t.rest.api.JSON(ctx, http.MethodGet, t.rest.path+"/graph/"+resource+"?"+query.Encode(), nil, &answer); err != nil {
		failure, err := sortError(err)
		return tinkerpop.Page{Failure: failure}, err
	}
	if *elements == nil {
		return tinkerpop.Page{}, httpapi.Unavailable("a listing has no %s", resource)
	}
	page := tinkerpop.Page{Next: answer.Page}
	for _, element := range *elements {
		id := string(element.ID)
		_ = json.Unmarshal(element.ID, &id) // a number stays as it is written, with all its digits
		page.Values = append(page.Values, valueOf(t.client.IDs().Logical(id)))
	}
	return page, nil
}

func (t *Target) parameters(listing gremlin.Listing) url.Values {
	query := url.Values{}
	if listing.Vertex != nil {
		id := t.client.IDs().Translate(*listing.Vertex)
		spelt := string(plainJSON(id))
		if id.Type == gremlin.UUID {
			spelt = "U" + spelt
		}
		query.Set("vertex_id", spelt)
		query.Set("direction", listing.Direction)
	}
	if listing.Label != "" {
		query.Set("label", listing.Label)
	}
	if len(listing.Conditions) > 0 {
		properties := map[string]json.RawMessage{}
		for _, c := range listing.Conditions {
			properties[c.Key] = condition(c.Pred)
		}
		text, _ := json.Marshal(properties) // each value is valid JSON
		query.Set("properties", string(text))
	}
	return query
}

func condition(p *gremlin.Pred) json.RawMessage {
	op := p.Op
	switch {
	case op == gremlin.TextContains:
		op = "textcontains"
	case op == "eq" && strings.HasPrefix(p.Args[0].Value.Text, "P."):
		op = "within" // the bare text would be read as a predicate
	case op == "eq":
		return plainJSON(p.Args[0])
	}
	args := make([]string, len(p.Args))
	for i, arg := range p.Args {
		args[i] = string(plainJSON(arg))
	}
	return json.RawMessage(tinkerpop.Text("P." + op + "(" + strings.Join(args, ",") + ")"))
}

func plainJSON(l gremlin.Literal) json.RawMessage {
	text := l.Value.String()
	switch {
	case l.Type == gremlin.Date:
		text = string(tinkerpop.Text(strings.NewReplacer("T", " ", "Z", "").Replace(l.Value.Text)))
	case l.Value.Kind == model.String:
		text = string(tinkerpop.Text(l.Value.Text))
	case !json.Valid([]byte(text)): // an infinity
		text = string(tinkerpop.Text(text))
	case l.Value.Kind == model.Float && !strings.ContainsAny(text, ".e"):
		text += ".0"
	}
	return json.RawMessage(text)
}
