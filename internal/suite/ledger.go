package suite

import (
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/fuzzgen/fuzzgen/internal/target"
	"github.com/fuzzgen/fuzzgen/internal/target/hugegraph"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// Ledger describes a graph of accounts and transfers. Each element follows from its number, so none is held in memory.
type Ledger struct {
	Vertices    int  `json:"vertices"`
	Edges       int  `json:"edges"`
	SortKeys    int  `json:"sort_keys"` // 2 or 4
	EdgeIndexes bool `json:"edge_indexes"`
}

const (
	// A lookup by index finds about this many elements, however large the graph is.
	perLookup = 1000
	hubEdges  = 5000
)

func (l Ledger) schema() *gremlin.Graph {
	b := builder{Graph: &gremlin.Graph{Schema: &gremlin.Schema{}}}
	b.keys(gremlin.String, "asset", "city", "memo")
	b.keys(gremlin.Long, "epoch")
	b.keys(gremlin.Int, "rank", "block", "position")
	b.keys(gremlin.Double, "amount")
	b.vertexLabel("account", "city", "rank")
	b.vertexLabel("bank")
	b.indexes("account", gremlin.Secondary, "city")
	b.indexes("account", gremlin.Range, "rank")
	keys := []string{"asset", "epoch", "block", "position", "amount", "memo"}
	b.EdgeLabels = []gremlin.Label{{Name: "transfer", From: "account", To: "account", Keys: keys, SortKeys: keys[:l.SortKeys], NoLabelIndex: !l.EdgeIndexes}}
	if l.EdgeIndexes {
		b.indexes("transfer", gremlin.Secondary, "memo")
	}
	return b.Graph
}

func accountID(i int) gremlin.ID { return gremlin.ID(fmt.Sprintf("a%08d", i)) }

// groups is how many values an indexed key has among that many elements.
func groups(elements int) int { return max(1, elements/perLookup) }

// inFirstGroup is how many of them have the first value.
func inFirstGroup(elements int) int { return (elements + groups(elements) - 1) / groups(elements) }

func (l Ledger) account(i int) gremlin.Element {
	return gremlin.Element{ID: accountID(i), Label: "account", Properties: properties{"city": text(fmt.Sprint("c", i%groups(l.Vertices))), "rank": integer(i)}}
}

// transfer gives the first edges to the first account, and deals the rest to the others.
func (l Ledger) transfer(i int) gremlin.Element {
	from := 0
	if i >= hubEdges {
		from = 1 + i%(l.Vertices-1)
	}
	return gremlin.Element{Label: "transfer", From: accountID(from), To: accountID((7919*i + 1) % l.Vertices), Properties: properties{
		"asset": text([]string{"ETC", "BTC"}[i%2]), "epoch": integer(i), "block": integer(i / 100), "position": integer(i % 100),
		"amount": double(float64(i%1000) + 0.5), "memo": text(fmt.Sprint("m", i%groups(l.Edges))),
	}}
}

// post streams elements to the server, and calls progress with the number sent.
func post(ctx context.Context, server *target.HugeGraph, schema *gremlin.Schema, count int, element func(int) gremlin.Element, progress func(int)) error {
	const inFlight = 2 // a server keeps half of its workers for reads
	group, failed := errgroup.WithContext(ctx)
	group.SetLimit(inFlight)
	for first := 0; first < count && failed.Err() == nil; first += hugegraph.MostPosted {
		group.Go(func() error {
			batch := make([]gremlin.Element, min(hugegraph.MostPosted, count-first))
			for i := range batch {
				batch[i] = element(first + i)
			}
			return server.Post(failed, schema, batch)
		})
		progress(first)
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return context.Cause(ctx)
}

// A lookup is a read with a known number of distinct rows.
type lookup struct {
	name, query string
	rows        int
	via         model.Interface
	pageSize    int
}

func (l lookup) execution(language model.Language, schema *gremlin.Graph) (model.Execution, error) {
	q, err := language.Parse(l.query, schema)
	return model.Execution{Query: q, Via: l.via, PageSize: l.pageSize}, err
}

// shortfall says how an answer departs from the right one, or returns "".
func (l lookup) shortfall(rows []model.Row) string {
	ids := make([]string, len(rows))
	for i, row := range rows {
		ids[i] = row.String()
	}
	slices.Sort(ids)
	if distinct := len(slices.Compact(ids)); len(rows) != l.rows || distinct != l.rows {
		return fmt.Sprintf("%d rows, %d of them distinct, instead of %d", len(rows), distinct, l.rows)
	}
	return ""
}
