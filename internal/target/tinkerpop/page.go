package tinkerpop

import (
	"context"
	"slices"

	"github.com/fuzzgen/fuzzgen/internal/target/httpapi"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// Page is one answer of a cursor: a Failure, or values and the token of the next page, which is empty at the end.
type Page struct {
	Values  []model.Value
	Next    string
	Failure *model.Failure
}

// Follow reads pages from the empty token to the end.
func (c *Client) Follow(pageSize int, read func(token string) (Page, error)) (model.Outcome, error) {
	var outcome model.Outcome
	token := ""
	// An edge can be listed from both of its ends, and each branch of an index query can end in a short page.
	for range 2*c.size/pageSize + 64 {
		page, err := read(token)
		if err != nil || page.Failure != nil {
			return model.Outcome{Failure: page.Failure}, err
		}
		outcome.Result.Rows = append(outcome.Result.Rows, model.SingleColumn(page.Values)...)
		outcome.Pages = append(outcome.Pages, len(page.Values))
		if token = page.Next; token == "" {
			return outcome, nil
		}
	}
	const message = "the cursor does not end"
	return model.Outcome{Failure: &model.Failure{Class: "EndlessCursor", Message: message, Detail: message}}, nil
}

// page follows HugeGraph's ~page cursor, which belongs to the filters: a final id() or values() comes after it.
func (c *Client) page(ctx context.Context, t gremlin.Traversal, e model.Execution) (model.Outcome, error) {
	cut := len(t)
	if last := t[cut-1].Name; last == "id" || last == "values" {
		cut--
	}
	enc := encoder{c.dialect, c.ids}
	filters, projection := enc.instructions(t[:cut]), enc.instructions(t[cut:])
	return c.Follow(e.PageSize, func(token string) (Page, error) {
		cursor := []JSON{instruction("has", Text("~page"), Text(token)), instruction("limit", Long(int64(e.PageSize)))}
		job := list(Text("page"), strategies(e), bytecode(slices.Concat(filters, cursor, projection)...), Text(c.dialect.PageTokens))
		answers, err := c.query(ctx, []JSON{job})
		if err != nil {
			return Page{}, err
		}
		a := answers[0]
		if a.thrown != nil {
			return Page{Failure: c.dialect.Failure(a.thrown)}, nil
		}
		if len(a.value.Items) != 2 {
			return Page{}, httpapi.Unavailable("a damaged page: %s", a.value)
		}
		return Page{Values: a.value.Items[0].Items, Next: a.value.Items[1].Text}, nil
	})
}
