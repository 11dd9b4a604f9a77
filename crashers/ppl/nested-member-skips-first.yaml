format: 1
language: ppl
title: With pushdown, a member of a nested array comes from the first object that has it, not from the first
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        items: {properties: {qty: {type: integer}}, type: nested}
    docs:
    - {items: [{}, {qty: 2}, {qty: 0}]}
query: source=t | fields items.qty
expect:
  columns: [items.qty]
  rows:
  - [null]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: 2 instead of null"
  wrong: with pushdown
  culprit: fields
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[items.qty], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"items.qty\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], items.qty=[$t1])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [null]
  extra: [2]
