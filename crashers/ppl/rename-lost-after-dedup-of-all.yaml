format: 1
language: ppl
same_as: rename-lost-after-dedup
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | fields id | dedup id | rename id as x2
expect:
  columns: [x2]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: columns
  message: "wrong with and without pushdown: columns \"id:int\" instead of \"x2:int\""
  wrong: with and without pushdown
  culprit: rename
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#1645035:LogicalAggregate.NONE.[](input=LogicalProject#1645023,group={0},agg#0=LITERAL_AGG(1)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"id\":{\"terms\":{\"field\":\"id\",\"missing_bucket\":false,\"order\":\"asc\"}}}]},\"aggregations\":{\"$f1\":{\"top_hits\":{\"from\":0,\"size\":1,\"version\":false,\"seq_no_primary_term\":false,\"explain\":false,\"_source\":{\"includes\":[\"id\"],\"excludes\":[]},\"script_fields\":{}}}}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], expr#8=[1], expr#9=[<=($t7, $t8)], id=[$t0], $condition=[$t9])\n    EnumerableWindow(window#0=[window(partition {0} rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableCalc(expr#0..6=[{inputs}], expr#7=[IS NOT NULL($t0)], proj#0..6=[{exprs}], $condition=[$t7])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: ["x2:int"]
  extra: ["id:int"]
