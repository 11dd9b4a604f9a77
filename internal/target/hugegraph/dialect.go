package hugegraph

import (
	"strconv"

	"github.com/fuzzgen/fuzzgen/internal/target/tinkerpop"
	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/gremlin"
)

const (
	blobClass      = "org.apache.hugegraph.util.Blob"
	textClass      = "org.apache.hugegraph.traversal.optimize.Text"
	conditionClass = "org.apache.hugegraph.traversal.optimize.ConditionP"
	pagingClass    = "org.apache.hugegraph.traversal.optimize.TraversalUtil"
)

var dialect = &tinkerpop.Dialect{
	Engine:  "hugegraph",
	Package: "org.apache.hugegraph.",
	Refusals: []tinkerpop.Refusal{
		tinkerpop.Refuse("NoIndexException", "Don't accept query based on properties", "no index for the filter"),
		tinkerpop.Refuse("NoIndexException", "Don't accept query by label", "the label index is disabled"),
		tinkerpop.Refuse("NotSupportException", "Not support query", "no scan for a negated label, hasKey or hasValue"),
		tinkerpop.Refuse("NotSupportException", "Not support joint index query in paging", "no paging over two indexes"),
		tinkerpop.Refuse("IllegalArgumentException", "Can't query by paging and filtering", "no paging of edges with a filter beyond their sort keys"),
		tinkerpop.Refuse("IllegalArgumentException", "It's not allowed to query with (offser|offset)/limit when there are uncommitted records|It's not allowed to query by index when there are uncommitted records", "no window or index count beside uncommitted writes"),
		tinkerpop.Refuse("BackendException", "Unsupported predicate", "no pushdown of text predicates"),
		tinkerpop.Refuse("HugeException", "Not supported querying (vertices|edges) by", "no scan for this system property"),
		tinkerpop.Refuse("IllegalArgumentException", "Undefined (property key|vertex label|edge label):", "a name is not in the schema"),
		tinkerpop.Refuse("IllegalArgumentException", "Invalid property value|Invalid data type of query value", "a value does not fit its key"),
		tinkerpop.Refuse("SecurityException", "Not allowed to .* via Gremlin", "the server's security manager forbids it"),
	},
	Classes: []string{blobClass, textClass, conditionClass, pagingClass},
	GivenID: func(schema *gremlin.Schema, e *gremlin.Element) (gremlin.Literal, bool) {
		ids := schema.Label(e.Label).IDs
		return schema.IDLiteral(e), !e.IsEdge() && ids != gremlin.PrimaryKeyIDs && ids != gremlin.AutomaticIDs
	},
	MadeID: func(label *gremlin.Label, text string) gremlin.Literal {
		if n, err := strconv.ParseInt(text, 10, 64); err == nil && label.IDs == gremlin.AutomaticIDs {
			return gremlin.Literal{Type: gremlin.Long, Value: model.IntOf(n)}
		}
		return tinkerpop.TextID(text)
	},
	Blob: func(base64 string) tinkerpop.JSON {
		return tinkerpop.Call(blobClass, "wrap", tinkerpop.Bytes(base64))
	},
	TextContains: func(word tinkerpop.JSON) tinkerpop.JSON {
		return tinkerpop.Call(textClass, "contains", word)
	},
	CollectionContains: func(item tinkerpop.JSON) tinkerpop.JSON {
		return tinkerpop.Call(conditionClass, "contains", item)
	},
	PageTokens: pagingClass,
}
