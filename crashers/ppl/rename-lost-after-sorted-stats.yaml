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
query: source=t | stats count() as x2 by id | sort id | eval x4 = id, x5 = id | rename id as x8_2, x4 as x8_4, x5 as x8_5 | fields - x8_5, x8_4
expect:
  columns: [x8_2, x2]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: columns
  message: "wrong with and without pushdown: columns [\"x2:bigint\", \"id:int\"] instead of [\"x8_2:int\", \"x2:bigint\"]"
  wrong: with and without pushdown
  culprit: fields
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#7958:LogicalAggregate.NONE.[](input=RelSubset#7957,group={0},x2=COUNT()), PROJECT->[x2, id], SORT->[1 ASC FIRST], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"id\":{\"terms\":{\"field\":\"id\",\"missing_bucket\":true,\"missing_order\":\"first\",\"order\":\"asc\"}}}]}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n    EnumerableCalc(expr#0..1=[{inputs}], x2=[$t1], id=[$t0])\n      EnumerableAggregate(group=[{0}], x2=[COUNT()])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["x8_2:int", "x2:bigint"]]
  extra: [["x2:bigint", "id:int"]]
