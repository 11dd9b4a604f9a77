format: 1
language: ppl
same_as: sort-expression-empty-string
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k2: {type: keyword}
    docs:
    - {k2: a}
    - {}
query: source=t | eval x1 = right(k2, 0) | sort x1
expect:
  columns: [k2, x1]
  rows:
  - [null, null]
  - [a, ""]
  ordered: true
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: order
  message: "wrong with pushdown: order [\"a\", \"\"], [null, null] instead of [null, null], [\"a\", \"\"]"
  wrong: with pushdown
  culprit: sort
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[0], expr#2=[RIGHT($t0, $t1)], k2=[$t0], x1=[$t2])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k2], SORT_EXPR->[RIGHT($0, 0) ASCENDING NULLS_FIRST], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"k2\"],\"excludes\":[]},\"sort\":[{\"_script\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQBbnsKICAib3AiOiB7CiAgICAibmFtZSI6ICJSSUdIVCIsCiAgICAia2luZCI6ICJPVEhFUl9GVU5DVElPTiIsCiAgICAic3ludGF4IjogIkZVTkNUSU9OIgogIH0sCiAgIm9wZXJhbmRzIjogWwogICAgewogICAgICAiZHluYW1pY1BhcmFtIjogMCwKICAgICAgInR5cGUiOiB7CiAgICAgICAgInR5cGUiOiAiVkFSQ0hBUiIsCiAgICAgICAgIm51bGxhYmxlIjogdHJ1ZSwKICAgICAgICAicHJlY2lzaW9uIjogLTEKICAgICAgfQogICAgfSwKICAgIHsKICAgICAgImR5bmFtaWNQYXJhbSI6IDEsCiAgICAgICJ0eXBlIjogewogICAgICAgICJ0eXBlIjogIklOVEVHRVIiLAogICAgICAgICJudWxsYWJsZSI6IHRydWUKICAgICAgfQogICAgfQogIF0KfQ==\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"MISSING_MAX\":false,\"utcTimestamp\":1799067291443733978,\"SOURCES\":[0,2],\"DIGESTS\":[\"k2\",0]}},\"type\":\"string\",\"order\":\"asc\"}}]}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n    EnumerableCalc(expr#0..6=[{inputs}], expr#7=[0], expr#8=[RIGHT($t0, $t7)], k2=[$t0], x1=[$t8])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[null, null], [a, ""]]
  extra: [[a, ""], [null, null]]
