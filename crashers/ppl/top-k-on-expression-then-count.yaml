format: 1
language: ppl
same_as: top-k-on-expression-keeps-all
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs:
    - {id: 2}
    - {id: 1}
query: source=t | eval x1 = abs(id) | sort 1 x1 | stats count() as count
expect:
  columns: [count]
  rows:
  - [1]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: 2 instead of 1"
  wrong: with pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#1498761:LogicalAggregate.NONE.[](input=RelSubset#1498796,group={},count=COUNT()), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"track_total_hits\":2147483647}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], count=[COUNT()])\n    EnumerableLimit(fetch=[1])\n      EnumerableSort(sort0=[$0], dir0=[ASC-nulls-first])\n        EnumerableCalc(expr#0..6=[{inputs}], expr#7=[ABS($t0)], x1=[$t7])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [1]
  extra: [2]
