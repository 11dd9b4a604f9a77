format: 1
language: ppl
same_as: xyseries-value-of-other-type
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        "n": {type: integer}
    docs: []
query: source=t | xyseries id n in ('a') id
expect:
  columns: [id, "id: a"]
  rows: []
finding:
  oracle: error
  symptom: "Error: For input string:"
  telling: true
  message: "fails with pushdown: Error: NumberFormatException: For input string: \"a\""
  wrong: with pushdown
  culprit: xyseries
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#246744:LogicalAggregate.NONE.[](input=RelSubset#246743,group={0},a_id=MAX($0) FILTER $1), SORT->[0], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"id\":{\"terms\":{\"field\":\"id\",\"missing_bucket\":true,\"missing_order\":\"last\",\"order\":\"asc\"}}}]},\"aggregations\":{\"a_id\":{\"filter\":{\"term\":{\"n\":{\"value\":\"a\",\"boost\":1.0}}},\"aggregations\":{\"a_id\":{\"max\":{\"field\":\"id\"}}}}}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$0], dir0=[ASC])\n    EnumerableAggregate(group=[{0}], a_id=[MAX($0) FILTER $1])\n      EnumerableCalc(expr#0..7=[{inputs}], expr#8=[CAST($t0):VARCHAR], expr#9=['a'], expr#10=[=($t8, $t9)], expr#11=[IS TRUE($t10)], id=[$t1], $f8=[$t11])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
