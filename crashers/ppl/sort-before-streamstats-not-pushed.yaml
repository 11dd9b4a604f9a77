format: 1
language: ppl
title: A sort on a parsed field is not pushed down before streamstats
family:
  traits: [sort, streamstats]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
    docs: []
query: source=t | parse k '(?<x2>[a-z]+).*' | sort x2 | streamstats count() as x4
expect:
  columns: [k, x2, x4]
  rows: []
finding:
  oracle: shape
  symptom: lost pushdown of SORT_EXPR
  message: "not pushed: SORT_EXPR"
  culprit: streamstats
  plan: "CalciteEnumerableTopK(sort0=[$1], dir0=[ASC-nulls-first], fetch=[10000])\n  EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [COUNT()])])\n    EnumerableCalc(expr#0=[{inputs}], expr#1=['(?<x2>[a-z]+).*':VARCHAR], expr#2=['regex':VARCHAR], expr#3=[PARSE($t0, $t1, $t2)], expr#4=['x2':VARCHAR], expr#5=[ITEM($t3, $t4)], k=[$t0], x2=[$t5])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"k\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [COUNT()])])\n    EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n      EnumerableCalc(expr#0..6=[{inputs}], expr#7=['(?<x2>[a-z]+).*':VARCHAR], expr#8=['regex':VARCHAR], expr#9=[PARSE($t0, $t7, $t8)], expr#10=['x2':VARCHAR], expr#11=[ITEM($t9, $t10)], k=[$t0], x2=[$t11])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
