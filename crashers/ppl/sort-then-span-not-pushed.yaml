format: 1
language: ppl
title: A sort before a stats by a span stops the stats from being pushed down
family:
  traits: [sort, span]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        dt: {type: keyword}
        id: {type: integer}
    docs: []
query: source=t | sort id | stats count(id) as x2 by span(id, 1) as x3, dt
expect:
  columns: [x3, dt, x2]
  rows: []
finding:
  oracle: shape
  symptom: lost pushdown of AGGREGATION
  message: "not pushed: AGGREGATION"
  culprit: stats
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], x2=[$t2], x3=[$t1], dt=[$t0])\n    EnumerableAggregate(group=[{1, 2}], x2=[COUNT($0)])\n      EnumerableCalc(expr#0..1=[{inputs}], expr#2=[1], expr#3=[null:NULL], expr#4=[SPAN($t1, $t2, $t3)], id=[$t1], dt=[$t0], x3=[$t4])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[dt, id], SORT->[{\n  \"id\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_first\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"dt\",\"id\"]},\"sort\":[{\"id\":{\"order\":\"asc\",\"missing\":\"_first\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], x2=[$t2], x3=[$t1], dt=[$t0])\n    EnumerableAggregate(group=[{1, 2}], x2=[COUNT($0)])\n      EnumerableCalc(expr#0..7=[{inputs}], expr#8=[1], expr#9=[null:NULL], expr#10=[SPAN($t1, $t8, $t9)], id=[$t1], dt=[$t0], x3=[$t10])\n        EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
