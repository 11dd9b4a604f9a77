format: 1
language: ppl
same_as: dedup-nulls-copied-field
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        n2: {type: short}
    docs:
    - {id: 1, n2: 1}
query: source=t | addtotals n2 | dedup id
expect:
  columns: [id, n2, Total]
  rows:
  - [1, 1, 1]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [1, null, 1] instead of [1, 1, 1]"
  wrong: with pushdown
  culprit: dedup
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#2201413:LogicalAggregate.NONE.[](input=LogicalProject#2201411,group={0},agg#0=LITERAL_AGG(1)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"id\":{\"terms\":{\"field\":\"id\",\"missing_bucket\":false,\"order\":\"asc\"}}}]},\"aggregations\":{\"$f1\":{\"top_hits\":{\"from\":0,\"size\":1,\"version\":false,\"seq_no_primary_term\":false,\"explain\":false,\"fields\":[{\"field\":\"id\"},{\"field\":\"n2\"}]}}}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..8=[{inputs}], expr#9=[1], expr#10=[<=($t8, $t9)], proj#0..1=[{exprs}], Total=[$t0], $condition=[$t10])\n    EnumerableWindow(window#0=[window(partition {1} rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NOT NULL($t1)], proj#0..7=[{exprs}], $condition=[$t8])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[1, 1, 1]]
  extra: [[1, null, 1]]
