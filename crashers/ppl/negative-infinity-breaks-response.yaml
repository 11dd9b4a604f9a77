format: 1
language: ppl
same_as: infinity-breaks-response
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  s:
    mappings:
      properties:
        id: {type: integer}
        x1: {type: double}
    docs:
    - {id: 9, x1: -8.98846567431158e+307}
query: source=s | eval x2 = x1 * id
expect:
  count: 1
finding:
  oracle: error
  symptom: "Error: -Infinity is not a valid number value as per JSON specification. To override this behavior, use GsonBuilder.serializeSpecialFloatingPointValues() method."
  telling: true
  message: "fails with and without pushdown: Error: IllegalArgumentException: -Infinity is not a valid double value as per JSON specification. To override this behavior, use GsonBuilder.serializeSpecialFloatingPointValues() method."
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0..1=[{inputs}], expr#2=[*($t0, $t1)], proj#0..2=[{exprs}])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, s]], PushDownContext=[[PROJECT->[x1, id], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"x1\",\"id\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], expr#8=[*($t0, $t1)], proj#0..1=[{exprs}], x2=[$t8])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, s]])\n"
