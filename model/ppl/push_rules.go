package ppl

import "slices"

// pushRule declares what a command pushes into the scan before it.
type pushRule struct {
	// exact follows the command where the scan yields documents or buckets. Without it, the planner chooses.
	exact func(f *flow, s *stage)
	// may lists what the command can push where the planner chooses.
	may []string
	// branches lists what it can push into the scans of its subsearches.
	branches []string

	rowWise  bool // it changes only columns, each computed from one row
	combines bool // it joins or stacks rows in memory, so no later aggregation is pushed
	ordered  bool // it reads its input in order, so a sort before it is kept
}

var (
	filters    = []string{pushFilter, pushScript}
	sorts      = []string{pushSort, pushSortExpr, pushSortMeasure}
	groupings  = []string{pushFilter, pushScript, pushAggregation}
	everything = slices.Concat(groupings, sorts, []string{pushLimit, pushRareTop})

	rowWiseRule = pushRule{rowWise: true, exact: func(*flow, *stage) {}}
	// A window runs in memory, and the planner drops one that nothing reads.
	windowRule = pushRule{exact: (*flow).window}
	// A merge join wants its inputs sorted, and a condition on one side is a filter of that side.
	joinRule = pushRule{may: slices.Concat(filters, sorts), branches: slices.Concat(groupings, sorts), combines: true}
	// Where it only compares a field of each side, and keeps every match, it neither filters nor groups.
	plainJoinRule = pushRule{may: sorts, branches: sorts, combines: true}
	combiningRule = pushRule{combines: true}
	// A subquery becomes a join, and a correlated one also groups the outer rows.
	subqueryRule = pushRule{may: everything, branches: everything}
)

var pushRules = map[string]pushRule{
	"fields": rowWiseRule, "table": rowWiseRule, "rename": rowWiseRule, "eval": rowWiseRule, "fieldformat": rowWiseRule,
	"fillnull": rowWiseRule, "replace": rowWiseRule, "rex": rowWiseRule, "parse": rowWiseRule, "spath": rowWiseRule,
	"flatten": rowWiseRule, "nomv": rowWiseRule, "bin": rowWiseRule, "addtotals": rowWiseRule,

	"search": {exact: (*flow).search},
	"where":  {exact: (*flow).where, may: filters},
	"regex":  {exact: (*flow).regex, may: filters},

	"sort":    {exact: (*flow).sort, may: sorts},
	"reverse": {exact: (*flow).reverse, may: sorts},
	"head":    {exact: (*flow).head, may: []string{pushLimit}, ordered: true},

	"stats":     {exact: (*flow).stats, may: groupings},
	"top":       {exact: (*flow).top, may: append([]string{pushRareTop}, groupings...)},
	"rare":      {exact: (*flow).top, may: append([]string{pushRareTop}, groupings...)},
	"dedup":     {exact: (*flow).dedup, may: slices.Concat(groupings, sorts, []string{pushCollapse})},
	"chart":     {exact: (*flow).chart, may: slices.Concat(groupings, sorts)},
	"timechart": {exact: (*flow).chart, may: slices.Concat(groupings, sorts)},

	"eventstats":  windowRule,
	"streamstats": {exact: (*flow).window, ordered: true},
	"transpose":   {may: slices.Concat(groupings, sorts), ordered: true},                         // its first column needs no values
	"trendline":   {exact: (*flow).trendline, may: slices.Concat(filters, sorts), ordered: true}, // it skips nulls, and can sort
	"appendcol":   {may: everything, branches: everything},

	"join": joinRule, "lookup": plainJoinRule, "graphlookup": {exact: (*flow).graphLookup, may: []string{pushLimit}},
	"append": combiningRule, "union": combiningRule, "appendpipe": combiningRule, "expand": combiningRule, "mvexpand": combiningRule,
	"multisearch":  {branches: sorts, combines: true}, // by @timestamp
	"mvcombine":    {exact: (*flow).mvcombine, may: groupings},
	"xyseries":     {may: slices.Concat(groupings, sorts)},
	"addcoltotals": {may: []string{pushAggregation}},
}

// pushRuleOf also knows the options and arguments that make a command another one to the planner.
func pushRuleOf(s *step) pushRule {
	rule, known := pushRules[s.name]
	switch {
	case s.form != nil:
		return pushRule{exact: (*flow).declared, may: everything}
	case !known, s.out.open && (s.raw != "" || s.name != "head" && !rule.rowWise || hasSubquery(s.terms)):
		abstain(byNoModel)
	case len(s.subs) > 0 && (rule.rowWise || s.name == "where"):
		return subqueryRule
	case slices.Contains(s.traits, "outer join") && s.name == "join" && slices.ContainsFunc(s.subs[0], func(inner step) bool { return slices.Contains(inner.traits, "stats") }):
		rule.combines = false // the planner may drop an outer join with a unique key, if nothing reads its columns
	case s.name == "join" && s.number("max", 0) == 0 && (len(s.terms) == 0 || comparesFields(s.terms[0].expr)):
		return plainJoinRule
	case s.name == "bin" && !s.has("span"): // it needs the least and the greatest value
		return windowRule
	case s.name == "addtotals" && s.flag("col", false):
		return pushRules["addcoltotals"]
	case s.name == "streamstats" && (slices.ContainsFunc(s.terms, isReset) || s.number("window", 0) > 0 && len(s.by) > 0):
		return pushRule{exact: (*flow).selfJoin, may: everything}
	case s.name == "stats" && !s.onlyCounts() && !s.skipsNullKeys():
		rule.may = []string{pushAggregation}
	case (s.name == "top" || s.name == "rare") && s.flag("usenull", true):
		rule.may = []string{pushAggregation, pushRareTop}
	case s.name == "sort" && s.number("count", 0) > 0:
		rule.may = append([]string{pushLimit}, sorts...)
	case s.name == "union" && s.has("maxout"):
		rule.may, rule.branches = []string{pushLimit}, []string{pushLimit}
	}
	return rule
}

func comparesFields(e *expr) bool {
	return len(e.args) == 2 && slices.Contains(comparisons, e.name) && e.args[0].kind == refExpr && e.args[1].kind == refExpr
}

func hasSubquery(terms []term) bool {
	found := false
	for _, t := range terms {
		t.walk(func(e *expr) { found = found || e.kind == subExpr })
	}
	return found
}
