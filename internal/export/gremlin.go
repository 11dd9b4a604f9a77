package export

import (
	"regexp"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/internal/target/hugegraph"
	"github.com/fuzzgen/fuzzgen/internal/target/janusgraph"
	"github.com/fuzzgen/fuzzgen/internal/target/tinkergraph"
	"github.com/fuzzgen/fuzzgen/internal/target/tinkerpop"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

// graphEngine has the formats that spell, as source code, what a dialect sends as bytecode.
type graphEngine struct {
	name      string
	dialect   *tinkerpop.Dialect
	provider  *tinkerpop.Provider // nil for HugeGraph
	tinkerPop model.Version       // that of its releases; empty if it is the engine's own version

	blob, textContains, collectionContains string
}

const holdsItem = "P.newInstance({ items, one -> items instanceof Collection && items.contains(one) }, %s)"

var (
	hugeGraph = &graphEngine{
		name: "hugegraph", tinkerPop: "3.5", dialect: hugegraph.Dialect(), blob: "org.apache.hugegraph.util.Blob.wrap(%s)",
		textContains:       "org.apache.hugegraph.traversal.optimize.Text.contains(%s)",
		collectionContains: "org.apache.hugegraph.traversal.optimize.ConditionP.contains(%s)",
	}
	graphEngines = []*graphEngine{hugeGraph, {
		name: "janusgraph", tinkerPop: "3.7", dialect: janusgraph.Provider.Dialect, provider: janusgraph.Provider, blob: "%s",
		textContains: "org.janusgraph.core.attribute.Text.textContains(%s)", collectionContains: holdsItem,
	}, {
		name: "tinkergraph", dialect: tinkergraph.Provider.Dialect, provider: tinkergraph.Provider, blob: "java.nio.ByteBuffer.wrap(%s)",
		textContains: "TextP.containing(%s)", collectionContains: holdsItem,
	}}
)

// program is a case as the body of a class.
type program struct {
	Class, Title string
	Schema       []string
	Loads        [][]string // a method may have 64 KB of code at most
	Assertions   []string
	PageTokens   string // the class that reads a cursor, if one is followed
	MostPages    int
	StandIn      string
	Blob         bool // the engine has its own class for bytes
}

func programOf(f bug, s source) (program, error) {
	const perMethod = 200
	p := program{
		Title: escape(title(f), 0), Loads: slices.Collect(slices.Chunk(s.load(), perMethod)),
		MostPages: 2*s.Size() + 64, StandIn: tinkerpop.StandIn, Blob: s.engine == hugeGraph,
	}
	checks, err := checksOf(f, s.engine.dialect.PageTokens != "")
	for _, c := range checks {
		if p.Assertions = append(p.Assertions, s.assertions(c)...); c.pageSize > 0 {
			p.PageTokens = s.engine.dialect.PageTokens
		}
	}
	return p, err
}

var classWord = regexp.MustCompile(`[A-Za-z0-9]+`)

func junit(f bug) (string, error) {
	s := source{Graph: f.Data.(*gremlin.Graph), engine: hugeGraph}
	p, err := programOf(f, s)
	if err != nil {
		return "", err
	}
	words := each(classWord.FindAllString(f.ID(), -1), func(word string) string { return strings.ToUpper(word[:1]) + word[1:] })
	p.Class, p.Schema = "Fuzzgen"+strings.Join(words, "")+"Test", s.hugeSchema()
	return render("junit.java", p)
}

type graphScript struct {
	Title, Engine string
	Groovy        string
	Hangs         bool

	Schema, Reversed []hugegraph.SchemaRequest

	SchemaNames, Define        string
	Description, NoDescription string
}

func gremlinScript(f bug, engine *graphEngine) (string, error) {
	graph := f.Data.(*gremlin.Graph)
	p, err := programOf(f, source{Graph: graph, engine: engine, groovy: true})
	if err != nil {
		return "", err
	}
	script := graphScript{Title: title(f), Engine: engine.name, Hangs: f.Finding != nil && strings.HasPrefix(f.Finding.Symptom, "Timeout")}
	if script.Groovy, err = render("case.groovy", p); err != nil {
		return "", err
	}
	if engine.provider == nil {
		script.Schema, script.Reversed = hugegraph.SchemaRequests(graph.Schema), hugegraph.SchemaRequests(graph.Schema)
		slices.Reverse(script.Reversed)
		return render("hugegraph.sh", script)
	}
	script.SchemaNames, script.Define = engine.provider.SchemaNames.Text(), engine.provider.Define.Text()
	script.Description, _ = engine.provider.Describe(graph.Schema)
	script.NoDescription, _ = engine.provider.Describe(&gremlin.Schema{})
	return render("gremlinserver.sh", script)
}
