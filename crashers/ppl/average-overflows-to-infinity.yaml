format: 1
language: ppl
same_as: infinity-breaks-response
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        fl: {type: float}
    docs:
    - {fl: -1.7014118346046923e+38}
query: multisearch [ source=t ] [ source=t ] | stats avg(fl) as x2
expect:
  count: 1
finding:
  oracle: error
  symptom: "Error: -Infinity is not a valid number value as per JSON specification. To override this behavior, use GsonBuilder.serializeSpecialFloatingPointValues() method."
  telling: true
  message: "fails with and without pushdown: Error: IllegalArgumentException: -Infinity is not a valid double value as per JSON specification. To override this behavior, use GsonBuilder.serializeSpecialFloatingPointValues() method."
  wrong: with and without pushdown
  culprit: stats
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], expr#2=[0], expr#3=[=($t1, $t2)], expr#4=[null:DOUBLE], expr#5=[CASE($t3, $t4, $t0)], expr#6=[CAST($t5):REAL], expr#7=[/($t6, $t1)], x2=[$t7])\n    EnumerableAggregate(group=[{}], agg#0=[$SUM0($0)], agg#1=[COUNT($0)])\n      EnumerableUnion(all=[true])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[fl]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"fl\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[fl]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"fl\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], expr#2=[0], expr#3=[=($t1, $t2)], expr#4=[null:DOUBLE], expr#5=[CASE($t3, $t4, $t0)], expr#6=[CAST($t5):REAL], expr#7=[/($t6, $t1)], x2=[$t7])\n    EnumerableAggregate(group=[{}], agg#0=[$SUM0($0)], agg#1=[COUNT($0)])\n      EnumerableUnion(all=[true])\n        EnumerableCalc(expr#0..6=[{inputs}], fl=[$t0])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n        EnumerableCalc(expr#0..6=[{inputs}], fl=[$t0])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
