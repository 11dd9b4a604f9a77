format: 1
language: ppl
same_as: rename-lost-after-dedup
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | stats count() as x2 by id | sort id | eval x4 = id, x5 = id | rename x* as x8_* | fields - x8_5, x8_4
expect:
  columns: [id, x8_2]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: columns
  message: "wrong with and without pushdown: columns [\"x2:bigint\", \"id:int\"] instead of [\"id:int\", \"x8_2:bigint\"]"
  wrong: with and without pushdown
  culprit: fields
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#3734716:LogicalAggregate.NONE.[](input=RelSubset#3734715,group={0},x2=COUNT()), PROJECT->[x2, id], SORT->[1 ASC FIRST], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"id\":{\"terms\":{\"field\":\"id\",\"missing_bucket\":true,\"missing_order\":\"first\",\"order\":\"asc\"}}}]}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n    EnumerableCalc(expr#0..1=[{inputs}], x2=[$t1], id=[$t0])\n      EnumerableAggregate(group=[{0}], x2=[COUNT()])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["id:int", "x8_2:bigint"]]
  extra: [["x2:bigint", "id:int"]]
