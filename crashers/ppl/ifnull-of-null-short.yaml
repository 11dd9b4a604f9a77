format: 1
language: ppl
title: ifnull fails on a null of a narrower type
family:
  traits: [coalesce, computed null]
  any_symptom: true
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        dbl: {type: integer}
        n2: {type: short}
    docs:
    - {n2: null}
query: source=t | eval x1 = ifnull(dbl, n2)
expect:
  columns: [dbl, n2, x1]
  rows:
  - [null, null, null]
finding:
  oracle: error
  symptom: "Error: Cannot invoke \"number.shortValue()\""
  telling: true
  message: "fails with and without pushdown: Error: NullPointerException: Cannot invoke \"java.lang.Short.shortValue()\" because \"<local1>[0]\" is null"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0..1=[{inputs}], expr#2=[COALESCE($t1, $t0)], proj#0..2=[{exprs}])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n2, dbl], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n2\",\"dbl\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], expr#8=[COALESCE($t1, $t0)], proj#0..1=[{exprs}], x1=[$t8])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
