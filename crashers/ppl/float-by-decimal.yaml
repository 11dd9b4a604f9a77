format: 1
language: ppl
title: A float divided by a decimal is a double with the precision of a float
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        fl: {type: float}
    docs:
    - {fl: -1.5}
query: source=t | eval x1 = fl / 2.5
expect:
  count: 1
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: [-1.5, -0.6000000238418579] instead of [-1.5, -0.6]"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[2.5:DECIMAL(2, 1)], expr#2=[DIVIDE($t0, $t1)], fl=[$t0], x1=[$t2])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[fl], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"fl\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[2.5:DECIMAL(2, 1)], expr#8=[DIVIDE($t0, $t7)], fl=[$t0], x1=[$t8])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[-1.5, -0.6]]
  extra: [[-1.5, -0.6000000238418579]]
