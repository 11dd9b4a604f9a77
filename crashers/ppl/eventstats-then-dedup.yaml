format: 1
language: ppl
title: A window function is sent to the shard as a script
family:
  traits: [dedup, eventstats command]
  any_symptom: true
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        g: {type: keyword}
        "n": {type: integer}
    docs: []
query: source=t | eventstats count(n) as m | dedup g
expect:
  columns: [g, n, m]
  rows: []
finding:
  oracle: error
  symptom: "Error: There shouldn't be any RexInputRef in the serialized RexNode."
  telling: true
  message: "fails with pushdown: Error: UnsupportedOperationException: There shouldn't be any RexInputRef in the serialized RexNode."
  wrong: with pushdown
  culprit: dedup
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#42437:LogicalAggregate.NONE.[](input=LogicalProject#42435,group={0},agg#0=LITERAL_AGG(1)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"g\":{\"terms\":{\"field\":\"g\",\"missing_bucket\":false,\"order\":\"asc\"}}}]},\"aggregations\":{\"$f1\":{\"top_hits\":{\"from\":0,\"size\":1,\"version\":false,\"seq_no_primary_term\":false,\"explain\":false,\"fields\":[{\"field\":\"g\"},{\"field\":\"n\"}],\"script_fields\":{\"m\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQBg3sKICAib3AiOiB7CiAgICAibmFtZSI6ICJDT1VOVCIsCiAgICAia2luZCI6ICJDT1VOVCIsCiAgICAic3ludGF4IjogIkZVTkNUSU9OX1NUQVIiCiAgfSwKICAib3BlcmFuZHMiOiBbCiAgICB7CiAgICAgICJpbnB1dCI6IDAsCiAgICAgICJuYW1lIjogIiQwIgogICAgfQogIF0sCiAgImRpc3RpbmN0IjogZmFsc2UsCiAgInR5cGUiOiB7CiAgICAidHlwZSI6ICJCSUdJTlQiLAogICAgIm51bGxhYmxlIjogZmFsc2UKICB9LAogICJ3aW5kb3ciOiB7CiAgICAicmFuZ2UtbG93ZXIiOiB7CiAgICAgICJ0eXBlIjogIlVOQk9VTkRFRF9QUkVDRURJTkciCiAgICB9LAogICAgInJhbmdlLXVwcGVyIjogewogICAgICAidHlwZSI6ICJVTkJPVU5ERURfRk9MTE9XSU5HIgogICAgfQogIH0KfQ==\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"utcTimestamp\":1798905156079102789,\"SOURCES\":[],\"DIGESTS\":[]}},\"ignore_failure\":false}}}}}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..9=[{inputs}], expr#10=[1], expr#11=[<=($t9, $t10)], proj#0..1=[{exprs}], m=[$t8], $condition=[$t11])\n    EnumerableWindow(window#0=[window(partition {1} rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableCalc(expr#0..8=[{inputs}], expr#9=[IS NOT NULL($t1)], proj#0..8=[{exprs}], $condition=[$t9])\n        EnumerableWindow(window#0=[window(aggs [COUNT($0)])])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
