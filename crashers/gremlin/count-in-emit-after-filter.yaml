format: 1
language: gremlin
same_as: count-in-or-branch
fails_on: [tinkergraph-3.8]
graph:
  keys: {n: int, m: int}
  vertex_labels:
    p: [m]
  vertices:
  - {id: v1, label: p}
query: g.V().times(1).emit(__.has('m').project('y').count().is(0)).repeat(__.has('n'))
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"v[v1]\""
  wrong: with pushdown
  culprit: repeat
  cure: CountStrategy
  plan: "[TinkerGraphStep(vertex,[]), RepeatStep(until(loops(1)),emit([TraversalFilterStep([PropertiesStep([m],property)]), NotStep([ProjectStep([y])])]),[TraversalFilterStep([PropertiesStep([n],property)]), RepeatEndStep])]"
  unpushed_plan: "[GraphStep(vertex,[]), RepeatStep(until(loops(1)),emit([TraversalFilterStep([PropertiesStep([m],value)]), ProjectStep([y]), CountGlobalStep, IsStep(eq(0))]),[TraversalFilterStep([PropertiesStep([n],value)]), RepeatEndStep])]"
  missing: ["v[v1]"]
