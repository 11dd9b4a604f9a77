format: 1
language: ppl
title: A double that overflows to infinity breaks the response
link: https://github.com/opensearch-project/sql/issues/5163
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        d: {type: double}
    docs:
    - {d: 1.0e+308}
query: source=t | eval r = d * 10
expect:
  count: 1
finding:
  oracle: error
  symptom: "Error: Infinity is not a valid number value as per JSON specification. To override this behavior, use GsonBuilder.serializeSpecialFloatingPointValues() method."
  telling: true
  message: "fails with and without pushdown: Error: IllegalArgumentException: Infinity is not a valid double value as per JSON specification. To override this behavior, use GsonBuilder.serializeSpecialFloatingPointValues() method."
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[10], expr#2=[*($t0, $t1)], d=[$t0], r=[$t2])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[d], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"d\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[10], expr#8=[*($t0, $t7)], d=[$t0], r=[$t8])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
