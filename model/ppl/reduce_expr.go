package ppl

import (
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
)

// plainerCalls leads from a function, operator or aggregate to plainer ones. It has no cycle.
var plainerCalls = map[string][]string{
	"==": {"="}, "!=": {"="}, ">": {"="}, "<": {">"}, ">=": {">"}, "<=": {"<"}, "not in": {"in"}, "not between": {"between"},
	"xor": {"or"}, "or": {"and"}, "-": {"+"}, "*": {"+"}, "/": {"+"}, "%": {"+"},
	"like operator": {"like"}, "ilike operator": {"like"}, "ilike": {"like"}, "contains": {"like"}, "regexp": {"regexp_match"},
	"is null": {"isnull"}, "is not null": {"isnotnull"}, "isnotnull": {"isnull"}, "isblank": {"isempty"}, "isempty": {"isnull"},
	"ifnull": {"coalesce"}, "case": {"if"}, "lower": {"upper"}, "min": {"max"}, "sum": {"max"}, "avg": {"max", "sum"}, "max": {"count"},
	"var_pop": {"max", "sum", "avg"}, "var_samp": {"max", "sum", "var_pop"}, "stddev_pop": {"max", "sum", "var_pop"}, "stddev_samp": {"max", "sum", "stddev_pop"},
	"dc": {"count"}, "distinct_count": {"dc"}, "distinct_count_approx": {"dc"}, "median": {"max"}, "percentile": {"median"},
	"first": {"max"}, "last": {"first"}, "earliest": {"max"}, "latest": {"earliest"}, "values": {"max"}, "list": {"values"}, "take": {"list"}, "wma": {"sma"},
}

func (e *expr) reductions() []*expr {
	if e.kind == literalExpr {
		return plainerLiterals(e.value)
	}
	if upper := strings.ToUpper(e.name); e.kind == wordExpr && upper != e.name && !isDigit(e.name[0]) {
		return []*expr{word(upper)}
	}
	var out []*expr
	with := func(change func(*expr)) {
		changed := *e
		change(&changed)
		out = append(out, &changed)
	}
	// An inner call may have the type of the whole where the argument that holds it has not.
	for _, arg := range e.args {
		arg.walk(func(inner *expr) {
			if inner.kind != wordExpr && (inner == arg || inner.kind != literalExpr) {
				out = append(out, inner)
			}
		})
	}
	if e.kind == callExpr {
		out = append(out, e.plainerCalls()...)
	}
	if e.kind == subExpr {
		out = append(out, intLiteral(1), literal(model.BoolOf(true)))
		for _, simpler := range e.sub.reductions() {
			with(func(e *expr) { e.sub = simpler })
		}
	}
	for i, arg := range e.args {
		for _, simpler := range arg.reductions() {
			with(func(e *expr) { e.args = replaced(e.args, i, simpler) })
		}
	}
	return out
}

func (e *expr) plainerCalls() []*expr {
	out := []*expr{intLiteral(1), textLiteral("a")}
	_, isOperator := levels[e.name]
	for _, name := range plainerCalls[e.name] {
		if out = append(out, call(name, e.args...)); !isOperator && len(e.args) == 2 {
			out = append(out, call(name, e.args[0]))
		}
	}
	switch list := strings.HasSuffix(e.name, "in") && isOperator; {
	case e.name == "between":
		out = append(out, call(">=", e.args[0], e.args[1]), call("<=", e.args[0], e.args[2]))
	case list && len(e.args) == 2:
		out = append(out, call("=", e.args...), call("!=", e.args...))
	case list:
		for i := 1; i < len(e.args); i++ {
			out = append(out, call(e.name, replaced(e.args, i)...))
		}
	case !isOperator && e.name != "interval" && len(e.args) > 0:
		out = append(out, call(e.name, e.args[:len(e.args)-1]...), call(e.name, e.args[min(2, len(e.args)):]...))
	}
	// Where any function of a field will do, all forms of the bug end in this one.
	if len(e.args) > 0 && e.args[0].kind == refExpr {
		out = append(out, call("isnull", e.args[0]))
	}
	// Any condition on a field may do, and a test for null needs no literal.
	if levels[e.name] == compareLevel && len(e.args) > 1 {
		out = append(out, call("isnotnull", e.args[0]))
	}
	return out
}

func plainerLiterals(v model.Value) []*expr {
	switch {
	case v.Kind == model.String && len(v.Text) > 1:
		return []*expr{textLiteral("a")}
	case v.Kind == model.Float, v.Kind == model.Int && v.Int != 0 && v.Int != 1:
		return []*expr{intLiteral(1), intLiteral(0)}
	}
	return nil
}
