format: 1
language: ppl
title: A where before dedup stops dedup from being pushed down
link: https://github.com/opensearch-project/sql/issues/5482
family:
  traits: [dedup, where]
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
        "n": {type: integer}
    docs: []
query: source=t | where isnull(n) | dedup k
expect:
  columns: [k, n]
  rows: []
finding:
  oracle: shape
  symptom: lost pushdown of AGGREGATION
  message: "not pushed: AGGREGATION"
  culprit: dedup
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], expr#3=[1], expr#4=[<=($t2, $t3)], proj#0..1=[{exprs}], $condition=[$t4])\n    EnumerableWindow(window#0=[window(partition {1} rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n, k], FILTER->AND(IS NULL($0), IS NOT NULL($1))], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must\":[{\"bool\":{\"must_not\":[{\"exists\":{\"field\":\"n\",\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},{\"exists\":{\"field\":\"k\",\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"_source\":{\"includes\":[\"n\",\"k\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..8=[{inputs}], expr#9=[1], expr#10=[<=($t8, $t9)], proj#0..1=[{exprs}], $condition=[$t10])\n    EnumerableWindow(window#0=[window(partition {1} rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NULL($t0)], expr#9=[IS NOT NULL($t1)], expr#10=[AND($t8, $t9)], proj#0..7=[{exprs}], $condition=[$t10])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
