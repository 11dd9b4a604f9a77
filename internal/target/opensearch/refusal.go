package opensearch

import (
	"regexp"
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

// situation is what a failure happened to.
type situation struct {
	model.Execution
	data    *index.Dataset
	version model.Version
}

// refusals are the only errors with which OpenSearch may answer a valid query.
var refusals = []struct {
	reason  string
	message *regexp.Regexp
	when    func(situation) bool // nil for always
}{
	{
		reason:  "integer overflow is an error",
		message: regexp.MustCompile(`\b(long|integer) overflow\b`),
	},
	{
		reason:  "a scalar field holds several values",
		message: regexp.MustCompile(`class java.util.ArrayList cannot be cast to class java.lang.`),
		when:    situation.hasScalarArrays,
	},
	{
		reason:  "bins on a timestamp need pushdown, as documented",
		message: regexp.MustCompile(`'bins' parameter on timestamp fields requires`),
	},
}

func (s situation) refusal(failure *model.Failure, message string) string {
	// Planning does not depend on the data, but a join of thousands of rows may simply be slow.
	if failure.Class == timeoutClass && !s.Explain && s.data.Size() > fewDocs {
		return "too slow on a large index"
	}
	if declared, ok := s.Query.(model.Refuser); ok {
		if reason, refused := declared.Refuses(message, s.version); refused {
			return reason
		}
	}
	for _, r := range refusals {
		if r.message.MatchString(message) && (r.when == nil || r.when(s)) {
			return r.reason
		}
	}
	return ""
}

func (s situation) hasScalarArrays() bool {
	return slices.ContainsFunc(s.data.Indexes, func(ix *index.Index) bool {
		return slices.ContainsFunc(ix.Fields, func(f index.Field) bool { return f.Multi && f.Nested == "" })
	})
}

// lostIndex reports whether the cluster misses an index that was loaded.
func (s situation) lostIndex(detail string) bool {
	return !model.IsUnchecked(s.Query) && slices.ContainsFunc(s.data.Indexes, func(ix *index.Index) bool {
		return strings.Contains(detail, "no such index ["+ix.Name+"]")
	})
}
