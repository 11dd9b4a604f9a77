package suite

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// A part is the data of one section. Schema is added in a fixed order, since ids hold the numbers of labels.
type part struct {
	section string
	label   string // a vertex label that only this part has
	needs   []string
	add     func(*builder)
}

var parts = []part{
	{"S", "node", nil, (*builder).flows},
	{"L", "person", nil, (*builder).people},
	{"J", "robot", []string{"S", "L"}, (*builder).robots},
	{"K", "firm", nil, (*builder).firms},
}

// partsFor names the data that the sections read.
func partsFor(sections []string) []string {
	var needed []string
	for _, section := range sections {
		if at := slices.IndexFunc(parts, func(p part) bool { return p.section == section }); at >= 0 {
			needed = append(append(needed, section), parts[at].needs...)
		} else {
			needed = append(needed, "S", "L", "J", "K")
		}
	}
	return needed
}

type builder struct {
	*gremlin.Graph
	persons int
}

func dataset(sections []string, persons int) *gremlin.Graph {
	b := &builder{&gremlin.Graph{Schema: &gremlin.Schema{}}, persons}
	for _, p := range parts {
		if slices.Contains(sections, p.section) {
			p.add(b)
		}
	}
	return b.Graph
}

type (
	properties = gremlin.Properties
	key        = gremlin.Key
)

var (
	text   = model.StringOf
	double = model.FloatOf
)

func integer(n int) model.Value { return model.IntOf(int64(n)) }

func (b *builder) keys(t gremlin.Type, names ...string) {
	for _, name := range names {
		if b.TypeOf(name) == "" {
			b.Keys = append(b.Keys, key{Name: name, Type: t})
		}
	}
}

func (b *builder) vertexLabel(name string, keys ...string) {
	b.VertexLabels = append(b.VertexLabels, gremlin.Label{Name: name, IDs: gremlin.StringIDs, Keys: keys})
}

func (b *builder) indexes(label string, t gremlin.IndexType, keys ...string) {
	for _, name := range keys {
		b.Indexes = append(b.Indexes, gremlin.Index{Label: label, Keys: []string{name}, Type: t})
	}
}

func (b *builder) vertex(label, id string, p properties) {
	b.Vertices = append(b.Vertices, gremlin.Element{ID: gremlin.ID(id), Label: label, Properties: p})
}

func (b *builder) edge(label, from, to string, p properties) {
	id := gremlin.ID(fmt.Sprint(label, "-", len(b.Edges)+1))
	b.Edges = append(b.Edges, gremlin.Element{ID: id, Label: label, From: gremlin.ID(from), To: gremlin.ID(to), Properties: p})
}

// transfer adds an edge to b, and returns its properties for more to be added.
func (b *builder) transfer(label, from, asset string, epoch int64, amount float64) properties {
	p := properties{"asset": text(asset), "epoch": model.IntOf(epoch), "amount": double(amount)}
	b.edge(label, from, "b", p)
	return p
}

func (b *builder) flowSchema() {
	b.keys(gremlin.Double, "amount") // first, so that it leads each stored row
	b.keys(gremlin.String, "asset")
	b.keys(gremlin.Long, "epoch")
	b.keys(gremlin.String, "note")
	b.keys("list<string>", "tags")
	b.keys("set<int>", "flags")
	b.keys(gremlin.Boolean, "ok")
	b.keys(gremlin.Float, "ratio")
	b.keys(gremlin.Int, "cnt")
	b.keys(gremlin.Date, "ts")
	b.keys(gremlin.String, "name")
	b.VertexLabels = []gremlin.Label{
		{Name: "node", IDs: gremlin.StringIDs}, {Name: "nnode", IDs: gremlin.NumberIDs}, {Name: "unode", IDs: gremlin.UUIDIDs},
		{Name: "pnode", IDs: gremlin.PrimaryKeyIDs, Keys: []string{"name"}, PrimaryKeys: []string{"name"}},
	}
	label := func(name, from string, optional ...string) {
		b.EdgeLabels = append(b.EdgeLabels, gremlin.Label{
			Name: name, From: from, To: "node", NoLabelIndex: true,
			Keys: append([]string{"asset", "epoch", "amount"}, optional...), SortKeys: []string{"asset", "epoch"},
		})
	}
	label("flow", "node", "note", "tags", "flags", "ok", "ratio", "cnt", "ts")
	for i := 1; i <= 6; i++ { // so that the last label has a number of two digits
		label(fmt.Sprint("dummy", i), "node")
	}
	label("flow_n", "nnode")
	label("flow_u", "unode")
	label("flow_p", "pnode")
}

func (b *builder) flows() {
	const uuid = "550e8400-e29b-41d4-a716-446655440000"
	b.flowSchema()
	b.vertex("node", "a", nil)
	b.vertex("node", "b", nil)
	b.vertex("nnode", "7", nil)
	b.vertex("unode", uuid, nil)
	b.vertex("pnode", "alice", properties{"name": text("alice")})

	amounts := []float64{1.5, 2.5, 0, -1, 63.5, 64.5, 4095.5, 4096.5, 9.5}
	for i, epoch := range []int64{100, 200, -5, 0, 63, 64, 4095, 4096, math.MaxInt64} {
		b.transfer("flow", "a", "ETC", epoch, amounts[i])
	}
	full := b.transfer("flow", "a", "ETC", 300, 3.5)
	full["note"], full["tags"] = text(strings.Repeat("x", 300)), model.ListOf(text("x"), text("y"), text("zażółć"))
	full["flags"], full["ok"] = model.ListOf(integer(1), integer(2), integer(3)), model.BoolOf(true)
	full["ratio"], full["cnt"], full["ts"] = model.SingleOf(0.25), integer(7), gremlin.DateOf(time.Date(2026, 9, 2, 10, 0, 0, 0, time.UTC))
	empty := b.transfer("flow", "a", "ETC", 301, 3.6)
	empty["note"], empty["tags"], empty["ok"] = text(""), model.ListOf(), model.BoolOf(false)
	b.transfer("flow", "a", "ETC", 302, 3.7)["note"] = text("zażółć gęślą jaźń 😀")

	amounts = []float64{0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.1}
	for i, asset := range []string{"BTC", "ET", "ETCX", "etc", "Etc", "ETC ", "ETC!X", "ÉTC", "～", "😀"} {
		b.transfer("flow", "a", asset, 100, amounts[i])
	}
	for epoch := 1000; epoch < 2200; epoch++ {
		b.transfer("flow", "a", "ETC", int64(epoch), float64(epoch)+0.5)["cnt"] = integer(epoch % 10)
	}
	for _, owner := range [][2]string{{"flow_n", "7"}, {"flow_u", uuid}, {"flow_p", "alice"}} {
		b.transfer(owner[0], owner[1], "ETC", 100, 1.5)
		b.transfer(owner[0], owner[1], "ETC", 200, 2.5)
	}
}

func (b *builder) people() {
	b.keys(gremlin.Int, "age")
	b.keys(gremlin.Float, "score")
	b.keys(gremlin.Date, "ts")
	b.keys(gremlin.Int, "cnt")
	b.vertexLabel("person", "age", "score", "ts", "cnt")
	b.indexes("person", gremlin.Range, "age", "score", "ts")
	for i := range b.persons {
		b.vertex("person", fmt.Sprintf("p%05d", i), properties{
			"age": integer(18 + 7*i%63), "score": model.SingleOf(float32(37*i%1000) / 10), "cnt": integer(i % 10),
			"ts": gremlin.DateOf(time.Date(2010+13*i%15, time.Month(1+3*i%12), 1+5*i%28, 0, 0, 0, 0, time.UTC)),
		})
	}
}

func (b *builder) robots() {
	for d := 1; d <= 3; d++ {
		for i := range 40 {
			b.transfer(fmt.Sprint("dummy", d), "a", []string{"ETC", "BTC"}[i%2], int64(10+i), float64(100*d+i)+0.5)
		}
	}
	b.vertexLabel("robot", "age", "score", "cnt")
	b.indexes("robot", gremlin.Range, "age")
	for i := range 300 {
		b.vertex("robot", fmt.Sprintf("r%04d", i), properties{"age": integer(18 + 11*i%63), "score": model.SingleOf(float32(i%100) / 2)})
	}
}

var phrases = []string{
	"北京诚信科技", "上海诚信贸易", "gold trading ltd", "silver gold mining", "诚信 gold partners",
	"plain company", "深圳信诚有限", "warsaw gold exchange", "诚信", "no match here",
}

func firm(id string, class, confirmation int, name string) gremlin.Element {
	return gremlin.Element{ID: gremlin.ID(id), Label: "firm", Properties: properties{
		"type": integer(class), "confirmType": integer(confirmation), "fname": text(name),
	}}
}

func (b *builder) firms() {
	b.keys(gremlin.Int, "type", "confirmType")
	b.keys(gremlin.String, "fname")
	b.keys(gremlin.Int, "kind", "amt")
	b.keys(gremlin.String, "note")
	b.vertexLabel("firm", "type", "confirmType", "fname")
	b.indexes("firm", gremlin.Range, "type", "confirmType")
	b.indexes("firm", gremlin.Search, "fname")
	b.EdgeLabels = append(b.EdgeLabels, gremlin.Label{Name: "deal", From: "firm", To: "firm", Keys: []string{"kind", "amt", "note"}, SortKeys: []string{"kind"}})
	b.indexes("deal", gremlin.Range, "amt")
	b.indexes("deal", gremlin.Search, "note")
	for i := range 200 {
		b.Vertices = append(b.Vertices, firm(fmt.Sprintf("f%04d", i), 1+i%5, 1+i%4, fmt.Sprint(phrases[i%10], " ", i)))
	}
	for i := range 100 {
		b.edge("deal", "f0000", fmt.Sprintf("f%04d", 1+i), properties{
			"kind": integer(1 + i%3), "amt": integer(i), "note": text(fmt.Sprint(phrases[3*i%10], " d", i)),
		})
	}
}

// freshFirms are added in a transaction. The query of that case matches the first two.
func freshFirms() []gremlin.Element {
	return []gremlin.Element{
		firm("fx0001", 3, 2, "诚信 gold fresh 1"), firm("fx0002", 3, 3, "诚信 gold fresh 2"), firm("fx0003", 1, 2, "诚信 gold fresh 3"),
	}
}
