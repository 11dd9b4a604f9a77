package ppl

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

// The operations that a scan can take over, as a plan names them.
const (
	pushProject     = "PROJECT"
	pushFilter      = "FILTER"
	pushScript      = "SCRIPT"
	pushAggregation = "AGGREGATION"
	pushSort        = "SORT"
	pushSortExpr    = "SORT_EXPR"
	pushSortMeasure = "SORT_AGG_METRICS"
	pushRareTop     = "RARE_TOP"
	pushLimit       = "LIMIT"
	pushCollapse    = "COLLAPSE"
	// pushSizeLimit is a LIMIT that the server adds by itself.
	pushSizeLimit = "SIZE_LIMIT"
)

// pushSince has the versions in which capabilities arrived. Before that, they are neither expected nor allowed.
var pushSince = map[string]model.Version{pushSortExpr: "3.4", pushSortMeasure: "3.4", pushRareTop: "3.4"}

// Why the shape of a plan is not judged.
const (
	byPlanner    = model.Abstention("the planner may choose every push")
	byUndeclared = model.Abstention("a command that does not declare its pushes")
	byFolding    = model.Abstention("the planner found that nothing need be read")
)

const joinLimit = 50_000

// expectation is what one scan should have taken over.
type expectation struct {
	source string
	must   [][]string // one token of each
	may    []string

	pushers []string // the commands that add to must
}

var _ model.PushPredictor = (*Query)(nil)

// DiffPushes holds each scan of the plan against the closest of those that the query's commands
// lead one to expect, since the planner may reorder, repeat or drop scans.
func (q *Query) DiffPushes(target model.Info, plan *model.Plan) (lost, gained []string, err error) {
	expected, err := q.expectations(target.Dialect)
	if err != nil {
		return nil, nil, err
	}
	if len(plan.Scans) == 0 {
		return nil, nil, byFolding
	}
	decided := false
	for _, scan := range plan.Scans {
		var best *expectation
		var bestLost, bestGained []string
		for _, e := range expected {
			l, g := e.diff(tokensOf(scan))
			if e.source == scan.Source && (best == nil || distance(l, g) < distance(bestLost, bestGained)) {
				best, bestLost, bestGained = e, l, g
			}
		}
		decided = decided || best != nil && best.isDecided()
		lost, gained = append(lost, bestLost...), append(gained, bestGained...)
	}
	if len(plan.Scans) == 1 && len(expected) > 1 {
		// The planner found the other branches empty, so what was to follow their union may follow this scan.
		gained = slices.DeleteFunc(gained, func(token string) bool { return token == pushAggregation })
	}
	if !decided && len(lost)+len(gained) == 0 {
		return nil, nil, byPlanner
	}
	return distinctTokens(lost), distinctTokens(gained), nil
}

// distance takes a gain for a little stranger than a loss, since it more likely means that the scan is another one.
func distance(lost, gained []string) int { return 2*len(lost) + 3*len(gained) }

// distinctTokens keeps the order of the commands, in which the first loss is the cause of the others.
func distinctTokens(tokens []string) []string {
	var distinct []string
	for _, token := range tokens {
		if !slices.Contains(distinct, token) {
			distinct = append(distinct, token)
		}
	}
	return distinct
}

func (q *Query) expectations(version model.Version) ([]*expectation, error) {
	var flows []*flow
	if halted := attempt(func() { flows = q.flows(q.steps, version, true) }); halted != nil {
		return nil, model.Abstention(halted.reason)
	}
	if f := flows[0]; f.phase == documents && f.ordering == unsorted {
		f.must = append(f.must, []string{pushSizeLimit})
		if f.readsFields {
			f.must = append(f.must, []string{pushProject})
		}
	}
	var expected []*expectation
	for _, f := range flows {
		indexes := q.catalog.indexes(f.source)
		// The planner takes the window for the number of documents. So a limit may lie beyond it,
		// its few buckets are cheap to rank in memory, and after a filter nothing more is sure to pay.
		if slices.ContainsFunc(indexes, (*index.Index).HasOwnWindow) {
			filtered := slices.Contains(f.may, pushFilter) && q.hasCondition()
			f.must = slices.DeleteFunc(f.must, func(choice []string) bool {
				return slices.Contains([]string{pushLimit, pushSizeLimit, pushRareTop, pushSortMeasure}, choice[0]) || filtered && !slices.Contains(filters, choice[0])
			})
		}
		if len(indexes) > 0 {
			expected = append(expected, &f.expectation)
		}
	}
	return expected, nil
}

// hasCondition tells a filter that was written from the null test of a grouping, which the planner takes to keep nearly all rows.
func (q *Query) hasCondition() bool {
	return slices.ContainsFunc(q.Traits(), func(trait string) bool { return trait == "where" || trait == "search" || trait == "join" })
}

func tokensOf(scan model.Scan) []string {
	var tokens []string
	for _, push := range scan.Pushed {
		if n, _ := strconv.Atoi(strings.TrimSpace(push.Detail)); push.Token == pushLimit && (n == sizeLimit || n == joinLimit) {
			push.Token = pushSizeLimit
		}
		tokens = append(tokens, push.Token)
	}
	return tokens
}

// Nearly every scan has these, so they may always be there, and prove little.
func isRoutine(token string) bool { return token == pushProject || token == pushSizeLimit }

func (e *expectation) diff(tokens []string) (lost, gained []string) {
	for _, choice := range e.must {
		if !slices.ContainsFunc(choice, func(token string) bool { return slices.Contains(tokens, token) }) {
			lost = append(lost, choice[0])
		}
	}
	for _, token := range tokens {
		if !isRoutine(token) && !slices.Contains(e.may, token) {
			gained = append(gained, token)
		}
	}
	return lost, gained
}

// isDecided reports whether more than the routine must be pushed, or the planner has a say in at most one of
// filtering, grouping, sorting and limiting.
func (e *expectation) isDecided() bool {
	open := 0
	for _, family := range [][]string{filters, {pushAggregation}, sorts, {pushLimit}} {
		if slices.ContainsFunc(family, func(token string) bool { return slices.Contains(e.may, token) }) {
			open++
		}
	}
	return open <= 1 || slices.ContainsFunc(e.must, func(choice []string) bool { return !isRoutine(choice[0]) })
}
