format: 1
language: ppl
same_as: merged-timestamp-is-string
family:
  traits: [date]
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        "@timestamp": {type: date}
    docs: []
query: source=u | appendcol override=true [ stats count() as x2 by @timestamp ]
expect:
  columns: ["@timestamp", x2]
  rows: []
finding:
  oracle: evaluator
  symptom: a column has type timestamp as string
  telling: true
  difference: columns
  message: "wrong with and without pushdown: columns [\"@timestamp:string\", \"x2:bigint\"] instead of [\"@timestamp:timestamp\", \"x2:bigint\"]"
  wrong: with and without pushdown
  culprit: appendcol
  plan: "EnumerableCalc(expr#0..4=[{inputs}], expr#5=[=($t1, $t4)], expr#6=[CASE($t5, $t3, $t0)], @timestamp=[$t6], x2=[$t2])\n  EnumerableLimit(fetch=[10000])\n    EnumerableHashJoin(condition=[=($1, $4)], joinType=[full])\n      EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[@timestamp]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"@timestamp\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n      EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[AGGREGATION->rel#4223386:LogicalAggregate.NONE.[](input=RelSubset#4223385,group={0},x2=COUNT()), PROJECT->[x2, @timestamp]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"@timestamp\":{\"terms\":{\"field\":\"@timestamp\",\"missing_bucket\":true,\"value_type\":\"long\",\"missing_order\":\"first\",\"order\":\"asc\"}}}]}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..4=[{inputs}], expr#5=[=($t1, $t4)], expr#6=[CASE($t5, $t3, $t0)], @timestamp=[$t6], x2=[$t2])\n  EnumerableLimit(fetch=[10000])\n    EnumerableHashJoin(condition=[=($1, $4)], joinType=[full])\n      EnumerableCalc(expr#0..7=[{inputs}], @timestamp=[$t0], $1=[$t7])\n        EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n      EnumerableCalc(expr#0..2=[{inputs}], x2=[$t1], @timestamp=[$t0], _row_number_subsearch_=[$t2])\n        EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n          EnumerableAggregate(group=[{0}], x2=[COUNT()])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n"
  missing: [["@timestamp:timestamp", "x2:bigint"]]
  extra: [["@timestamp:string", "x2:bigint"]]
