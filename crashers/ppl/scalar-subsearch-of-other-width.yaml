format: 1
language: ppl
same_as: in-subsearch-widths
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs:
    - {id: 12}
    - {id: 14}
    - {id: 1}
    - {id: 5}
    - {id: 7}
query: source=t | where id = [ source=t | stats count() as x4 ]
expect:
  columns: [id]
  rows:
  - [5]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: missing
  message: "wrong with and without pushdown: missing 5"
  wrong: with and without pushdown
  culprit: where
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableHashJoin(condition=[=($0, $1)], joinType=[semi])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n    EnumerableSort(sort0=[$0], dir0=[ASC])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#255537:LogicalAggregate.NONE.[](input=RelSubset#255534,group={},x4=COUNT())], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"track_total_hits\":2147483647}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableHashJoin(condition=[=($0, $1)], joinType=[semi])\n    EnumerableCalc(expr#0..6=[{inputs}], id=[$t0])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n    EnumerableSort(sort0=[$0], dir0=[ASC])\n      EnumerableAggregate(group=[{}], x4=[COUNT()])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [5]
