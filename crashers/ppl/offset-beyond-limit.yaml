format: 1
language: ppl
title: A head that skips more rows than an earlier head keeps fails with a negative size
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | head 1 | head from 2
expect:
  columns: [id]
  rows: []
finding:
  oracle: error
  symptom: "Error: […]"
  telling: true
  message: "fails with pushdown: Error: SQLException: exception while executing query: [size] parameter cannot be negative, found [-1]"
  wrong: with pushdown
  culprit: head
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableLimit(offset=[2], fetch=[10])\n    EnumerableCalc(expr#0..6=[{inputs}], id=[$t0])\n      EnumerableLimit(fetch=[1])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
