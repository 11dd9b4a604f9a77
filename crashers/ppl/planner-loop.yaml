format: 1
language: ppl
title: The planner loops until the query timeout
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
        t: {type: text}
        tk: {fields: {keyword: {type: keyword}}, type: text}
    docs:
    - {n: 1, t: "b z", tk: "b z"}
    - {n: 1, t: "c a", tk: "c a"}
    - {n: 2, t: Red, tk: Red}
    - {n: 3}
query: source=t | stats sum(n + 1) as s by tk | head 5 | stats max(tk) as m, stddev_pop(s) as d | fields m, d
finding:
  oracle: error
  symptom: Timeout
  message: "fails with pushdown: Timeout"
  wrong: with pushdown
