format: 1
language: ppl
title: dedup keeps another row than the first once the sort key is dropped
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        big: {type: integer}
        dbl: {type: integer}
        flag: {type: boolean}
        id: {type: integer}
    docs:
    - {big: 2, dbl: 1, flag: false, id: 2}
    - {big: 1, dbl: 1, flag: false, id: 1}
query: source=t | sort id | dedup dbl | fields big
expect:
  columns: [big]
  rows:
  - [1]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: 2 instead of 1"
  wrong: with and without pushdown
  culprit: fields
  plan: "EnumerableCalc(expr#0..2=[{inputs}], big=[$t0])\n  CalciteEnumerableTopK(sort0=[$1], dir0=[ASC-nulls-first], fetch=[10000])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#604282:LogicalAggregate.NONE.[](input=LogicalProject#604279,group={0},agg#0=LITERAL_AGG(1))], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"dbl\":{\"terms\":{\"field\":\"dbl\",\"missing_bucket\":false,\"order\":\"asc\"}}}]},\"aggregations\":{\"$f1\":{\"top_hits\":{\"from\":0,\"size\":1,\"version\":false,\"seq_no_primary_term\":false,\"explain\":false,\"fields\":[{\"field\":\"dbl\"},{\"field\":\"big\"},{\"field\":\"id\"}],\"sort\":[{\"dbl\":{\"order\":\"asc\",\"missing\":\"_first\"}}]}}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..10=[{inputs}], big=[$t0])\n  EnumerableLimit(fetch=[10000])\n    EnumerableSort(sort0=[$2], dir0=[ASC-nulls-first])\n      EnumerableCalc(expr#0..10=[{inputs}], expr#11=[1], expr#12=[<=($t10, $t11)], proj#0..10=[{exprs}], $condition=[$t12])\n        EnumerableWindow(window#0=[window(partition {3} order by [3 ASC-nulls-first] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n          EnumerableCalc(expr#0..9=[{inputs}], expr#10=[IS NOT NULL($t3)], proj#0..9=[{exprs}], $condition=[$t10])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [1]
  extra: [2]
