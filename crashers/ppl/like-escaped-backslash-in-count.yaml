format: 1
language: ppl
same_as: like-escaped-backslash
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k2: {type: keyword}
    docs:
    - {k2: "a\\b"}
query: source=t | stats count(eval(like(k2, 'A\\\\%'))) as x5
expect:
  columns: [x5]
  rows:
  - [1]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: 0 instead of 1"
  wrong: with pushdown
  culprit: stats
  plan: "EnumerableLimit(fetch=[10000])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#1789822:LogicalAggregate.NONE.[](input=RelSubset#1789821,group={},x5=COUNT() FILTER $0)], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"x5\":{\"filter\":{\"wildcard\":{\"k2\":{\"wildcard\":\"A\\\\%\",\"case_insensitive\":true,\"boost\":1.0}}},\"aggregations\":{\"x5\":{\"value_count\":{\"field\":\"_index\"}}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], x5=[COUNT() FILTER $0])\n    EnumerableCalc(expr#0..6=[{inputs}], expr#7=['A\\\\%'], expr#8=['\\'], expr#9=[ILIKE($t0, $t7, $t8)], expr#10=[IS TRUE($t9)], $f1=[$t10])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [1]
  extra: [0]
