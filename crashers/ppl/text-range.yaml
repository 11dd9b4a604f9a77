format: 1
language: ppl
title: A pushed range on text compares analysed tokens
family:
  traits: [range, text field]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        t: {type: keyword}
        tk: {type: text}
    docs:
    - {t: a, tk: "b z"}
query: source=t | where tk > 'x'
expect:
  columns: [t, tk]
  rows: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra [\"a\", \"b z\"]"
  wrong: with pushdown
  culprit: where
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[t, tk], FILTER->>($1, 'x'), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"range\":{\"tk\":{\"from\":\"x\",\"to\":null,\"include_lower\":false,\"include_upper\":true,\"boost\":1.0}}},\"_source\":{\"includes\":[\"t\",\"tk\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], expr#8=['x'], expr#9=[>($t1, $t8)], proj#0..1=[{exprs}], $condition=[$t9])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  extra: [[a, "b z"]]
