format: 1
language: ppl
title: xyseries with a string among the values of a number fails in a number parser
fails_on: [opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=u | xyseries id id in ('') id
expect:
  columns: [id, "id: "]
  rows: []
finding:
  oracle: error
  symptom: "Error: empty String"
  telling: true
  message: "fails with pushdown: Error: NumberFormatException: empty String"
  wrong: with pushdown
  culprit: xyseries
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[AGGREGATION->rel#1204335:LogicalAggregate.NONE.[](input=RelSubset#1204334,group={0},_id=MAX($0) FILTER $1), SORT->[0], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"id\":{\"terms\":{\"field\":\"id\",\"missing_bucket\":true,\"missing_order\":\"last\",\"order\":\"asc\"}}}]},\"aggregations\":{\"_id\":{\"filter\":{\"term\":{\"id\":{\"value\":\"\",\"boost\":1.0}}},\"aggregations\":{\"_id\":{\"max\":{\"field\":\"id\"}}}}}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$0], dir0=[ASC])\n    EnumerableAggregate(group=[{0}], _id=[MAX($0) FILTER $1])\n      EnumerableCalc(expr#0..6=[{inputs}], expr#7=[CAST($t0):VARCHAR], expr#8=[''], expr#9=[=($t7, $t8)], expr#10=[IS TRUE($t9)], id=[$t0], $f7=[$t10])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n"
