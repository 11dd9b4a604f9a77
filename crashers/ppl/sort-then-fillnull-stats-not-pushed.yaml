format: 1
language: ppl
title: A sort on one group key stops a stats that also has a computed key from being pushed down
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
        k2: {type: keyword}
    docs: []
query: source=t | sort k | fillnull using k2 = 'a' | stats count() as count by k2, k
expect:
  columns: [k2, k, count]
  rows: []
finding:
  oracle: shape
  symptom: lost pushdown of AGGREGATION
  message: "not pushed: AGGREGATION"
  culprit: stats
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], count=[$t2], k2=[$t0], k=[$t1])\n    EnumerableAggregate(group=[{0, 1}], count=[COUNT()])\n      EnumerableCalc(expr#0..1=[{inputs}], expr#2=['a'], expr#3=[COALESCE($t1, $t2)], k2=[$t3], k=[$t0])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k, k2], SORT->[{\n  \"k\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_first\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"k\",\"k2\"],\"excludes\":[]},\"sort\":[{\"k\":{\"order\":\"asc\",\"missing\":\"_first\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], count=[$t2], k2=[$t0], k=[$t1])\n    EnumerableAggregate(group=[{0, 1}], count=[COUNT()])\n      EnumerableCalc(expr#0..7=[{inputs}], expr#8=['a'], expr#9=[COALESCE($t1, $t8)], k2=[$t9], k=[$t0])\n        EnumerableSort(sort0=[$0], dir0=[ASC-nulls-first])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
