package export

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/internal/quote"
	"github.com/fuzzgen/fuzzgen/internal/report"
	"github.com/fuzzgen/fuzzgen/internal/target/opensearch"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
	"github.com/fuzzgen/fuzzgen/oracle"
)

func issue(f bug, engine *graphEngine) (string, error) {
	file, err := f.Encode()
	if err != nil {
		return "", err
	}
	var text strings.Builder
	section := func(heading, body string) { fmt.Fprintf(&text, "\n## %s\n\n%s", heading, body) }
	fmt.Fprintf(&text, "# %s\n", quote.Span(title(f)))
	if len(f.FailsOn) > 0 {
		fmt.Fprintf(&text, "\nSeen on %s.\n", strings.Join(each(f.FailsOn, quote.Span), ", "))
	}
	if len(f.PassesOn) > 0 {
		fmt.Fprintf(&text, "Right on %s.\n", strings.Join(each(f.PassesOn, quote.Span), ", "))
	}
	if graph, ok := f.Data.(*gremlin.Graph); ok {
		section("Steps", consoleSteps(f, source{Graph: graph, engine: engine, groovy: true}))
	} else {
		section("Steps", restSteps(f))
	}
	section("Expected", expectedText(f))
	if seen := f.Finding; seen != nil {
		section("Actual", actualText(f))
		if seen.Plan+seen.UnpushedPlan != "" {
			section("Plans", "With pushdown:\n\n"+plainBlock(seen.Plan)+"\nWithout:\n\n"+plainBlock(seen.UnpushedPlan))
		}
	} else {
		section("Actual", "The case file does not say. Paste the output of `fuzzgen check` here.\n")
	}
	fmt.Fprintf(&text, "\n<details><summary>The case file, for <code>fuzzgen check</code></summary>\n\n%s\n</details>\n", quote.Block("yaml", string(file)))
	return text.String(), nil
}

func plainBlock(text string) string { return quote.Block("text", quote.Lines(text)) }

func isUnpushed(f bug) bool { return f.Finding != nil && f.Finding.Wrong == oracle.Unpushed }

func restSteps(f bug) string {
	var requests []string
	for _, ix := range pplIndexes(f) {
		if requests = append(requests, "PUT /"+ix.Name+"\n"+ix.Create+"\n"); ix.Bulk != "" {
			requests = append(requests, "POST /"+ix.Name+"/_bulk?refresh=true\n"+ix.Bulk)
		}
	}
	settings := map[string]string{}
	for name, value := range opensearch.Settings(!isUnpushed(f)) {
		if strings.HasPrefix(name, "plugins.calcite.") {
			settings[name] = value
		}
	}
	requests = append(requests, "PUT /_cluster/settings\n"+jsonOf(map[string]map[string]string{"transient": settings})+"\n",
		"POST /_plugins/_ppl\n"+pplRequest(f.Query))
	return quote.Block("http", yamlSafe(strings.Join(requests, "\n")))
}

// consoleHelpers stand in for the harness, each where a statement calls it.
var consoleHelpers = [][2]string{
	{"add", "ids = [:]; add = { name, element -> ids[name] = element.id() }"},
	{"vertex", "vertex = { graph.vertices(ids[it]).next() }"},
	{"idOf", "idOf = { ids[it].toString() }"},
	{"listOf", "listOf = { Object... items -> items.toList() }"},
	{"setOf", "setOf = { Object... items -> items.toList() as Set }"},
	{"commit", "commit = { if (graph.features().graph().supportsTransactions()) graph.tx().commit() }"},
}

func consoleSteps(f bug, s source) string {
	intro, statements, start := "With `g` on an empty graph:", s.load(), "g"
	if s.engine == hugeGraph {
		statements = append(s.hugeSchema(), statements...)
	} else if len(s.Keys)+len(s.Indexes) > 0 {
		intro = "With `g` on an empty graph that has the keys and indexes of the case file below:"
	}
	if isUnpushed(f) {
		start = "g.withoutStrategies(*g.strategies.toList().findAll { it.traversalCategory.simpleName.endsWith('OptimizationStrategy') }*.class)"
	}
	code := strings.Join(append(statements, "", s.traversal(start, f.Query.(*gremlin.Query).Traversal)+".toList()"), "\n")
	prelude := []string{"graph = g.graph"}
	for _, helper := range consoleHelpers {
		if strings.Contains(code, helper[0]+"(") {
			prelude = append(prelude, helper[1])
		}
	}
	steps := intro + "\n\n" + quote.Block("groovy", strings.Join(append(prelude, "", code), "\n"))
	if f.PageSize > 0 {
		steps += fmt.Sprintf("\nThen read the same query in pages of %d.\n", f.PageSize)
	}
	return steps
}

func expectedText(f bug) string {
	expect, seen := f.rightAnswer(), f.Finding
	switch {
	case seen != nil && seen.Oracle == "shape":
		return "The plan pushes down what it does for other queries of this form, and nothing else.\n"
	case seen != nil && seen.Oracle == "partition":
		return "The queries below agree.\n"
	case report.RightAnswer(expect) != "":
		return plainBlock(report.RightAnswer(expect))
	case seen != nil && (seen.Difference == "" || seen.Oracle == "error"):
		return "An answer, or a clear refusal.\n"
	case seen != nil && len(seen.Missing) > 0 && seen.Difference != model.OtherColumns:
		return "Among the rows:\n\n" + plainBlock(strings.Join(each(seen.Missing, model.Value.String), "\n"))
	}
	return "The same answer however the query is run.\n"
}

func actualText(f bug) string {
	seen := f.Finding
	text := plainBlock(seen.Message)
	if sides := report.SidesOf(f.File); sides.Whole {
		mark := func(sign string) func(report.Row) string {
			return func(row report.Row) string {
				if row.Differs {
					return sign + " " + quote.Line(row.Text)
				}
				return "  " + quote.Line(row.Text)
			}
		}
		missing := slices.DeleteFunc(sides.Expected, func(row report.Row) bool { return !row.Differs })
		text += "\n" + quote.Block("diff", strings.Join(slices.Concat(each(missing, mark("-")), each(sides.Actual, mark("+"))), "\n"))
	}
	if seen.Oracle == "error" && !strings.Contains(seen.Message, seen.Symptom) {
		text += "\nSignature: " + quote.Span(seen.Symptom) + "\n"
	}
	if seen.Culprit != "" {
		text += "\nIt goes wrong at " + quote.Span(seen.Culprit) + ".\n"
	}
	if seen.Cure != "" {
		text += "\nWithout " + quote.Span(seen.Cure) + " the answer is right.\n"
	}
	return text
}
