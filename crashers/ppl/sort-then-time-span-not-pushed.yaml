format: 1
language: ppl
same_as: sort-then-span-not-pushed
family:
  traits: [sort, time span]
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        dt: {type: date}
        id: {type: integer}
    docs: []
query: source=t | sort id | stats count(id) as x3 by span(dt, 1M) as x5
expect:
  columns: [x5, x3]
  rows: []
finding:
  oracle: shape
  symptom: lost pushdown of AGGREGATION
  message: "not pushed: AGGREGATION"
  culprit: stats
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], x3=[$t1], x5=[$t0])\n    EnumerableAggregate(group=[{1}], x3=[COUNT($0)])\n      EnumerableCalc(expr#0..1=[{inputs}], expr#2=[1], expr#3=['M'], expr#4=[SPAN($t0, $t2, $t3)], id=[$t1], x5=[$t4])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[dt, id], SORT->[{\n  \"id\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_first\"\n  }\n}], FILTER->IS NOT NULL($0)], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"exists\":{\"field\":\"dt\",\"boost\":1.0}},\"_source\":{\"includes\":[\"dt\",\"id\"],\"excludes\":[]},\"sort\":[{\"id\":{\"order\":\"asc\",\"missing\":\"_first\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], x3=[$t1], x5=[$t0])\n    EnumerableAggregate(group=[{1}], x3=[COUNT($0)])\n      EnumerableCalc(expr#0..7=[{inputs}], expr#8=[1], expr#9=['M'], expr#10=[SPAN($t0, $t8, $t9)], expr#11=[IS NOT NULL($t0)], id=[$t1], x5=[$t10], $condition=[$t11])\n        EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
