[g: graph.traversal(), fuzzgen: [id: '{{.ID}}']]
