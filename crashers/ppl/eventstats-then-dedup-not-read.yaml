format: 1
language: ppl
same_as: eventstats-then-dedup
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
        "n": {type: integer}
    docs: []
query: source=t | eventstats count(n) as m | dedup k
expect:
  columns: [k, n, m]
  rows: []
finding:
  oracle: error
  symptom: "Error: Failed to deserialize RexNode {…}"
  telling: true
  message: "fails with pushdown: Error: IllegalStateException: Failed to deserialize RexNode {"
  wrong: with pushdown
  culprit: dedup
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#1227777:LogicalAggregate.NONE.[](input=LogicalProject#1227775,group={0},agg#0=LITERAL_AGG(1)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"k\":{\"terms\":{\"field\":\"k\",\"missing_bucket\":false,\"order\":\"asc\"}}}]},\"aggregations\":{\"$f1\":{\"top_hits\":{\"from\":0,\"size\":1,\"version\":false,\"seq_no_primary_term\":false,\"explain\":false,\"_source\":{\"includes\":[\"k\",\"n\"],\"excludes\":[]},\"script_fields\":{\"m\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQBg3sKICAib3AiOiB7CiAgICAibmFtZSI6ICJDT1VOVCIsCiAgICAia2luZCI6ICJDT1VOVCIsCiAgICAic3ludGF4IjogIkZVTkNUSU9OX1NUQVIiCiAgfSwKICAib3BlcmFuZHMiOiBbCiAgICB7CiAgICAgICJpbnB1dCI6IDAsCiAgICAgICJuYW1lIjogIiQwIgogICAgfQogIF0sCiAgImRpc3RpbmN0IjogZmFsc2UsCiAgInR5cGUiOiB7CiAgICAidHlwZSI6ICJCSUdJTlQiLAogICAgIm51bGxhYmxlIjogZmFsc2UKICB9LAogICJ3aW5kb3ciOiB7CiAgICAicmFuZ2UtbG93ZXIiOiB7CiAgICAgICJ0eXBlIjogIlVOQk9VTkRFRF9QUkVDRURJTkciCiAgICB9LAogICAgInJhbmdlLXVwcGVyIjogewogICAgICAidHlwZSI6ICJVTkJPVU5ERURfRk9MTE9XSU5HIgogICAgfQogIH0KfQ==\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"utcTimestamp\":1798907009683404989,\"SOURCES\":[],\"DIGESTS\":[]}},\"ignore_failure\":false}}}}}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..9=[{inputs}], expr#10=[1], expr#11=[<=($t9, $t10)], proj#0..1=[{exprs}], m=[$t8], $condition=[$t11])\n    EnumerableWindow(window#0=[window(partition {1} rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableCalc(expr#0..8=[{inputs}], expr#9=[IS NOT NULL($t1)], proj#0..8=[{exprs}], $condition=[$t9])\n        EnumerableWindow(window#0=[window(aggs [COUNT($0)])])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
