format: 1
language: ppl
same_as: text-range
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        tk: {type: text}
    docs:
    - {tk: "b z"}
query: source=t | stats count(eval(tk > 'b z')) as x3
expect:
  columns: [x3]
  rows:
  - [0]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: 1 instead of 0"
  wrong: with pushdown
  culprit: stats
  plan: "EnumerableLimit(fetch=[10000])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#2307540:LogicalAggregate.NONE.[](input=RelSubset#2307539,group={},x3=COUNT() FILTER $0)], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"x3\":{\"filter\":{\"range\":{\"tk\":{\"from\":\"b z\",\"to\":null,\"include_lower\":false,\"include_upper\":true,\"boost\":1.0}}},\"aggregations\":{\"x3\":{\"value_count\":{\"field\":\"_index\"}}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], x3=[COUNT() FILTER $0])\n    EnumerableCalc(expr#0..6=[{inputs}], expr#7=['b z':VARCHAR], expr#8=[>($t0, $t7)], expr#9=[IS TRUE($t8)], $f1=[$t9])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [0]
  extra: [1]
