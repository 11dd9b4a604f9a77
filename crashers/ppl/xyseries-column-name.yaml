format: 1
language: ppl
title: With one data field, xyseries leaves its name out of the columns
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
        "n": {type: integer}
    docs: []
query: source=t | xyseries n k in ('a') n
expect:
  columns: [n, "n: a"]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: columns
  message: "wrong with and without pushdown: columns [\"n:int\", \"a:int\"] instead of [\"n:int\", \"n: a\"]"
  wrong: with and without pushdown
  culprit: xyseries
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#134435:LogicalAggregate.NONE.[](input=RelSubset#134434,group={0},a_n=MAX($0) FILTER $1), SORT->[0], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"n\":{\"terms\":{\"field\":\"n\",\"missing_bucket\":true,\"missing_order\":\"last\",\"order\":\"asc\"}}}]},\"aggregations\":{\"a_n\":{\"filter\":{\"term\":{\"k\":{\"value\":\"a\",\"boost\":1.0}}},\"aggregations\":{\"a_n\":{\"max\":{\"field\":\"n\"}}}}}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$0], dir0=[ASC])\n    EnumerableAggregate(group=[{0}], a_n=[MAX($0) FILTER $1])\n      EnumerableCalc(expr#0..7=[{inputs}], expr#8=['a'], expr#9=[=($t1, $t8)], expr#10=[IS TRUE($t9)], n=[$t0], $f8=[$t10])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["n:int", "n: a"]]
  extra: [["n:int", "a:int"]]
