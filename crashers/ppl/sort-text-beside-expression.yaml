format: 1
language: ppl
title: A text sort key beside an expression key fails when pushed
family:
  traits: [computed, sort, text field]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        t: {type: keyword}
        tk: {type: text}
    docs: []
query: source=t | eval x = upper(tk) | sort tk, x
expect:
  columns: [t, tk, x]
  rows: []
finding:
  oracle: error
  symptom: text without field data
  message: "fails with pushdown: Error: IllegalArgumentException: Text fields are not optimised for operations that require per-document field data like aggregations and sorting, so these operations are disabled by default. Please use a keyword field instead. Alternatively, set fielddata=true on [tk] in order to load field data by uninver..."
  wrong: with pushdown
  culprit: sort
  plan: "EnumerableCalc(expr#0..1=[{inputs}], expr#2=[UPPER($t1)], proj#0..2=[{exprs}])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[t, tk], SORT_EXPR->[tk ASCENDING NULLS_FIRST, UPPER($1) ASCENDING NULLS_FIRST], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"t\",\"tk\"]},\"sort\":[{\"tk\":{\"order\":\"asc\",\"missing\":\"_first\"}},{\"_script\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQA/HsKICAib3AiOiB7CiAgICAibmFtZSI6ICJVUFBFUiIsCiAgICAia2luZCI6ICJPVEhFUl9GVU5DVElPTiIsCiAgICAic3ludGF4IjogIkZVTkNUSU9OIgogIH0sCiAgIm9wZXJhbmRzIjogWwogICAgewogICAgICAiZHluYW1pY1BhcmFtIjogMCwKICAgICAgInR5cGUiOiB7CiAgICAgICAgInR5cGUiOiAiVkFSQ0hBUiIsCiAgICAgICAgIm51bGxhYmxlIjogdHJ1ZSwKICAgICAgICAicHJlY2lzaW9uIjogLTEKICAgICAgfQogICAgfQogIF0KfQ==\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"MISSING_MAX\":false,\"utcTimestamp\":1798905212889071066,\"SOURCES\":[1],\"DIGESTS\":[\"tk\"]}},\"type\":\"string\",\"order\":\"asc\"}}]}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$1], sort1=[$2], dir0=[ASC-nulls-first], dir1=[ASC-nulls-first])\n    EnumerableCalc(expr#0..7=[{inputs}], expr#8=[UPPER($t1)], proj#0..1=[{exprs}], x=[$t8])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
