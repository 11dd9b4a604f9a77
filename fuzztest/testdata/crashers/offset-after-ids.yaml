language: gremlin
title: An offset after V(ids) is honoured
status: fixed
graph:
  vertex_labels: {p: []}
  vertices:
  - {id: a, label: p}
  - {id: b, label: p}
query: g.V('a', 'b').skip(1).count()
expect: {values: [1]}
