format: 1
language: ppl
same_as: top-of-top-null-count
family:
  traits: [stats, top]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        js: {type: keyword}
    docs:
    - {js: a}
query: source=t | stats bucket_nullable=false count() as x1 by js | top js
expect:
  columns: [js, count]
  rows:
  - [a, 1]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [\"a\", null] instead of [\"a\", 1]"
  wrong: with pushdown
  culprit: top
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#3684354:LogicalAggregate.NONE.[](input=RelSubset#3684353,group={0}), RARE_TOP->top 10 js, PROJECT->[js, count], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"js\":{\"terms\":{\"field\":\"js\",\"size\":10,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":[{\"_count\":\"desc\"},{\"_key\":\"asc\"}]}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], expr#2=[1:BIGINT], expr#3=[10], expr#4=[<=($t1, $t3)], js=[$t0], count=[$t2], $condition=[$t4])\n    EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])], constants=[[1:BIGINT]])\n      EnumerableAggregate(group=[{0}])\n        EnumerableCalc(expr#0..6=[{inputs}], expr#7=[IS NOT NULL($t0)], proj#0..6=[{exprs}], $condition=[$t7])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[a, 1]]
  extra: [[a, null]]
