format: 1
language: ppl
same_as: streamstats-drops-sort-on-json
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        js: {type: keyword}
    docs:
    - {js: b}
    - {js: a}
query: source=t | eval x1 = ltrim(js) | sort x1 | streamstats count() as x2
expect:
  columns: [js, x1, x2]
  rows:
  - [a, a, 1]
  - [b, b, 2]
  ordered: true
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [\"a\", \"a\", 2], [\"b\", \"b\", 1] instead of [\"a\", \"a\", 1], [\"b\", \"b\", 2]"
  wrong: with pushdown
  culprit: streamstats
  plan: "CalciteEnumerableTopK(sort0=[$1], dir0=[ASC-nulls-first], fetch=[10000])\n  EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [COUNT()])])\n    EnumerableCalc(expr#0=[{inputs}], expr#1=[FLAG(LEADING)], expr#2=[' '], expr#3=[TRIM($t1, $t2, $t0)], js=[$t0], x1=[$t3])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[js]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"js\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [COUNT()])])\n    EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n      EnumerableCalc(expr#0..6=[{inputs}], expr#7=[FLAG(LEADING)], expr#8=[' '], expr#9=[TRIM($t7, $t8, $t0)], js=[$t0], x1=[$t9])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[a, a, 1], [b, b, 2]]
  extra: [[a, a, 2], [b, b, 1]]
