format: 1
language: ppl
same_as: two-filters-size-limit-not-pushed
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        js: {type: keyword}
    docs: []
query: "source=t | where isnull(id) | rename js as x1 | where x1 not between 'Éa' and 'Éa'"
expect:
  columns: [id, x1]
  rows: []
finding:
  oracle: shape
  symptom: lost pushdown of SIZE_LIMIT
  message: "not pushed: SIZE_LIMIT"
  culprit: where
  plan: "EnumerableLimit(fetch=[10000])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[js, id], FILTER->IS NULL($1), FILTER->SEARCH($0, Sarg[(-∞..'Éa':VARCHAR), ('Éa':VARCHAR..+∞)]:VARCHAR)], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"bool\":{\"filter\":[{\"bool\":{\"must_not\":[{\"exists\":{\"field\":\"id\",\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},{\"bool\":{\"must_not\":[{\"terms\":{\"js\":[\"Éa\"],\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"_source\":{\"includes\":[\"js\",\"id\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NULL($t1)], expr#9=['Éa':VARCHAR], expr#10=[<>($t0, $t9)], expr#11=[AND($t8, $t10)], proj#0..1=[{exprs}], $condition=[$t11])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
