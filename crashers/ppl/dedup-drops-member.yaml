format: 1
language: ppl
same_as: head-drops-member
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        o: {properties: {x: {type: integer}}}
    docs: []
query: source=t | fields o.x, o, id | dedup id
expect:
  columns: ["o.x", o, id]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: columns
  message: "wrong with and without pushdown: columns [\"o:struct\", \"id:int\"] instead of [\"o.x:int\", \"o:struct\", \"id:int\"]"
  wrong: with and without pushdown
  culprit: dedup
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#4759868:LogicalAggregate.NONE.[](input=LogicalProject#4759866,group={0},agg#0=LITERAL_AGG(1)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"id\":{\"terms\":{\"field\":\"id\",\"missing_bucket\":false,\"order\":\"asc\"}}}]},\"aggregations\":{\"$f1\":{\"top_hits\":{\"from\":0,\"size\":1,\"version\":false,\"seq_no_primary_term\":false,\"explain\":false,\"_source\":{\"includes\":[\"id\",\"o\"],\"excludes\":[]},\"script_fields\":{}}}}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..9=[{inputs}], expr#10=[1], expr#11=[<=($t9, $t10)], o=[$t1], id=[$t0], $condition=[$t11])\n    EnumerableWindow(window#0=[window(partition {0} rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableCalc(expr#0..8=[{inputs}], expr#9=[IS NOT NULL($t0)], proj#0..8=[{exprs}], $condition=[$t9])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["o.x:int", "o:struct", "id:int"]]
  extra: [["o:struct", "id:int"]]
