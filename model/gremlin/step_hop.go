package gremlin

import (
	"slices"
	"strings"

	"github.com/fuzzgen/fuzzgen/model"
)

func init() {
	declare(
		hop("out", 3), hop("in", 2), hop("both", 1.5), hop("outE", 5), hop("inE", 3), hop("bothE", 2),
		end("inV", 4), end("outV", 3), end("bothV", 1), end("otherV", 2),
	)
}

func isHop(name string) bool {
	direction := strings.TrimSuffix(name, "E")
	return direction == "out" || direction == "in" || direction == "both"
}

func hop(name string, weight float64) declaration {
	direction, toEdges := strings.CutSuffix(name, "E")
	sides := func(v *node) (out, in []*node) {
		if direction != "in" {
			out = v.out
		}
		if direction != "out" {
			in = v.in
		}
		return out, in
	}
	return declaration{
		name: name, on: vertexKind, effect: expands, weight: weight,
		draw: func(g *generator, at place) Step {
			st := step(name)
			var near []*node
			if v := g.element(at); v != nil {
				near = slices.Concat(sides(v))
			}
			for chance := 0.7; len(g.schema.EdgeLabels) > 0 && g.Chance(chance); chance = 0.2 {
				label := model.Pick(g.Draw, g.schema.EdgeLabels).Name
				if len(near) > 0 && len(st.Args) == 0 {
					label = model.Pick(g.Draw, near).Label
				}
				st.Args = append(st.Args, text(label))
			}
			return st
		},
		scope: func(c *checker, s scope, st Step) scope {
			for _, arg := range st.Args {
				c.label(arg, true)
			}
			if s = s.holding(vertexShape); toEdges {
				s.shape, s.fromVertex = edgeShape, true
			}
			return s
		},
		eval: func(e *evaluation, in stream, st Step) stream {
			labels, _ := textsOf(st.Args)
			return e.expand(in, func(t traverser, emit func(*object)) {
				follow := func(edge, far *node) {
					if toEdges {
						far = edge
					}
					for range e.timesFollowed(edge, labels) {
						emit(&far.object)
					}
				}
				out, in := sides(t.node)
				for _, edge := range out {
					follow(edge, edge.to)
				}
				for _, edge := range in {
					follow(edge, edge.from)
				}
			})
		},
	}
}

func (e *evaluation) timesFollowed(edge *node, labels []string) int {
	times := 0
	for _, label := range labels {
		if label == edge.Label {
			times++
		}
	}
	if len(labels) == 0 || times > 1 && e.repeatedLabelsOnce {
		return 1
	}
	return times
}

func end(name string, weight float64) declaration {
	return declaration{
		name: name, on: edgeKind, effect: expands, weight: weight, draw: bare(name),
		scope: func(c *checker, s scope, st Step) scope {
			c.need(len(st.Args) == 0 && (name != "otherV" || s.fromVertex))
			return s.holding(vertexShape)
		},
		eval: func(e *evaluation, in stream, _ Step) stream {
			return e.expand(in, func(t traverser, emit func(*object)) {
				edge := t.node
				cameFromSource := name == "otherV" && t.before.node == edge.from
				if name == "outV" || name == "bothV" || name == "otherV" && !cameFromSource {
					emit(&edge.from.object)
				}
				if name == "inV" || name == "bothV" || cameFromSource {
					emit(&edge.to.object)
				}
			})
		},
	}
}
