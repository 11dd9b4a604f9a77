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
query: source=t | sort str(id), txt
expect:
  columns: [id, txt]
  rows: []
finding:
  oracle: error
  symptom: text without field data
  message: "fails with pushdown: text without field data: IllegalArgumentException: Text fields are not optimised for operations that require per-document field data like aggregations and sorting, so these operations are disabled by default. Please use a keyword field instead. Alternatively, set fielddata=true on [txt] in order to load field data by uninve..."
  wrong: with pushdown
  culprit: sort
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[txt, id], SORT_EXPR->[SAFE_CAST($1) ASCENDING NULLS_FIRST, txt ASCENDING NULLS_FIRST], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"txt\",\"id\"]},\"sort\":[{\"_script\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQBM3sKICAib3AiOiB7CiAgICAibmFtZSI6ICJTQUZFX0NBU1QiLAogICAgImtpbmQiOiAiU0FGRV9DQVNUIiwKICAgICJzeW50YXgiOiAiU1BFQ0lBTCIKICB9LAogICJvcGVyYW5kcyI6IFsKICAgIHsKICAgICAgImR5bmFtaWNQYXJhbSI6IDAsCiAgICAgICJ0eXBlIjogewogICAgICAgICJ0eXBlIjogIklOVEVHRVIiLAogICAgICAgICJudWxsYWJsZSI6IHRydWUKICAgICAgfQogICAgfQogIF0sCiAgInR5cGUiOiB7CiAgICAidHlwZSI6ICJWQVJDSEFSIiwKICAgICJudWxsYWJsZSI6IHRydWUsCiAgICAicHJlY2lzaW9uIjogLTEKICB9Cn0=\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"MISSING_MAX\":false,\"utcTimestamp\":1799062683898639737,\"SOURCES\":[0],\"DIGESTS\":[\"id\"]}},\"type\":\"string\",\"order\":\"asc\"}},{\"txt\":{\"order\":\"asc\",\"missing\":\"_first\"}}]}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..2=[{inputs}], proj#0..1=[{exprs}])\n  EnumerableLimit(fetch=[10000])\n    EnumerableSort(sort0=[$2], sort1=[$0], dir0=[ASC-nulls-first], dir1=[ASC-nulls-first])\n      EnumerableCalc(expr#0..7=[{inputs}], expr#8=[SAFE_CAST($t1)], proj#0..1=[{exprs}], $f8=[$t8])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
