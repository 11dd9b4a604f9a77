format: 1
language: ppl
same_as: sort-text-beside-expression
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        txt: {type: text}
    docs: []
query: source=t | eval x = abs(id) | sort txt, x
expect:
  columns: [id, txt, x]
  rows: []
finding:
  oracle: error
  symptom: text without field data
  message: "fails with pushdown: text without field data: IllegalArgumentException: Text fields are not optimised for operations that require per-document field data like aggregations and sorting, so these operations are disabled by default. Please use a keyword field instead. Alternatively, set fielddata=true on [txt] in order to load field data by uninve..."
  wrong: with pushdown
  culprit: sort
  plan: "EnumerableCalc(expr#0..1=[{inputs}], expr#2=[ABS($t1)], proj#0..2=[{exprs}])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[txt, id], SORT_EXPR->[txt ASCENDING NULLS_FIRST, ABS($1) ASCENDING NULLS_FIRST], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"txt\",\"id\"]},\"sort\":[{\"txt\":{\"order\":\"asc\",\"missing\":\"_first\"}},{\"_script\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQA4XsKICAib3AiOiB7CiAgICAibmFtZSI6ICJBQlMiLAogICAgImtpbmQiOiAiT1RIRVJfRlVOQ1RJT04iLAogICAgInN5bnRheCI6ICJGVU5DVElPTiIKICB9LAogICJvcGVyYW5kcyI6IFsKICAgIHsKICAgICAgImR5bmFtaWNQYXJhbSI6IDAsCiAgICAgICJ0eXBlIjogewogICAgICAgICJ0eXBlIjogIklOVEVHRVIiLAogICAgICAgICJudWxsYWJsZSI6IHRydWUKICAgICAgfQogICAgfQogIF0KfQ==\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"MISSING_MAX\":false,\"utcTimestamp\":1798913525551376067,\"SOURCES\":[0],\"DIGESTS\":[\"id\"]}},\"type\":\"number\",\"order\":\"asc\"}}]}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$0], sort1=[$2], dir0=[ASC-nulls-first], dir1=[ASC-nulls-first])\n    EnumerableCalc(expr#0..7=[{inputs}], expr#8=[ABS($t1)], proj#0..1=[{exprs}], x=[$t8])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
