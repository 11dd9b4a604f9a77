format: 1
language: ppl
same_as: dedup-nulls-copied-field
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
        o: {properties: {x: {type: integer}}}
    docs:
    - {k: a, o: {x: 1}}
query: source=t | flatten o | dedup k
expect:
  columns: [k, o, x]
  rows:
  - [a, {x: 1}, 1]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [\"a\", {\"x\": 1}, null] instead of [\"a\", {\"x\": 1}, 1]"
  wrong: with pushdown
  culprit: dedup
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#1383885:LogicalAggregate.NONE.[](input=LogicalProject#1383883,group={0},agg#0=LITERAL_AGG(1)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"k\":{\"terms\":{\"field\":\"k\",\"missing_bucket\":false,\"order\":\"asc\"}}}]},\"aggregations\":{\"$f1\":{\"top_hits\":{\"from\":0,\"size\":1,\"version\":false,\"seq_no_primary_term\":false,\"explain\":false,\"_source\":{\"includes\":[\"k\",\"o\",\"o.x\"],\"excludes\":[]},\"script_fields\":{}}}}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..9=[{inputs}], expr#10=[1], expr#11=[<=($t9, $t10)], proj#0..2=[{exprs}], $condition=[$t11])\n    EnumerableWindow(window#0=[window(partition {0} rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableCalc(expr#0..8=[{inputs}], expr#9=[IS NOT NULL($t0)], proj#0..8=[{exprs}], $condition=[$t9])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[a, {x: 1}, 1]]
  extra: [[a, {x: 1}, null]]
