format: 1
language: ppl
same_as: integer-addition-wraps
family:
  traits: [computed, extreme number]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        o: {properties: {x: {type: integer}}}
    docs:
    - {o: {x: -2147483648}}
query: source=t | eval x1 = abs(o.x)
expect:
  columns: [o, x1]
  rows:
  - [{x: -2147483648}, 2147483648]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: [{\"x\": -2147483648}, -2147483648] instead of [{\"x\": -2147483648}, 2147483648]"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0..1=[{inputs}], expr#2=[ABS($t1)], o=[$t0], x1=[$t2])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[o, o.x], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"o\",\"o.x\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], expr#8=[ABS($t1)], o=[$t0], x1=[$t8])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[{x: -2147483648}, 2147483648]]
  extra: [[{x: -2147483648}, -2147483648]]
