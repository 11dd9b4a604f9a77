format: 1
language: ppl
title: where, fields and dedup in a row crash the planner
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        flag: {type: boolean}
        id: {type: integer}
        k: {type: keyword}
        k2: {type: keyword}
        "n": {type: integer}
        tags: {type: integer}
        tk: {type: keyword}
    docs: []
query: source=t | where isnull(k2) | fields id, k2 | dedup k2
expect:
  columns: [id, k2]
  rows: []
finding:
  oracle: error
  symptom: "Error: class RelSubset cannot be cast to class LogicalProject"
  telling: true
  message: "fails with pushdown: Error: ClassCastException: class org.apache.calcite.plan.volcano.RelSubset cannot be cast to class org.apache.calcite.rel.logical.LogicalProject (org.apache.calcite.plan.volcano.RelSubset and org.apache.calcite.rel.logical.LogicalProject are in unnamed module of loader java.net.URLClassLoader @16d41725)"
  wrong: with pushdown
  culprit: dedup
  unpushed_plan: "EnumerableValues(tuples=[[]])\n"
