format: 1
language: ppl
title: A right join returns two unmatched rows of one null column only once
family:
  traits: [right join]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
        k2: {type: keyword}
    docs:
    - {k2: a}
    - {k2: a}
query: source=t | right join on isnull(k2) [ source=t | fields k ]
expect:
  columns: [k, k2, "t.k"]
  rows:
  - [null, null, null]
  - [null, null, null]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: missing
  message: "wrong with and without pushdown: missing [null, null, null]"
  wrong: with and without pushdown
  culprit: join
  plan: "EnumerableCalc(expr#0..3=[{inputs}], proj#0..1=[{exprs}], t.k=[$t3])\n  EnumerableLimit(fetch=[10000])\n    EnumerableNestedLoopJoin(condition=[true], joinType=[right])\n      EnumerableCalc(expr#0..1=[{inputs}], expr#2=[IS NULL($t1)], proj#0..2=[{exprs}])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k, k2], FILTER->IS NULL($1)], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must_not\":[{\"exists\":{\"field\":\"k2\",\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"_source\":{\"includes\":[\"k\",\"k2\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k], LIMIT->50000, LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"k\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..3=[{inputs}], proj#0..1=[{exprs}], t.k=[$t3])\n  EnumerableLimit(fetch=[10000])\n    EnumerableNestedLoopJoin(condition=[true], joinType=[right])\n      EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NULL($t1)], proj#0..1=[{exprs}], $f2=[$t8], $condition=[$t8])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableLimit(fetch=[50000])\n        EnumerableCalc(expr#0..7=[{inputs}], k=[$t0])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[null, null, null]]
