format: 1
language: ppl
title: A timestamp bound next to an IN list is sent in a format the shard rejects
link: https://github.com/opensearch-project/sql/issues/5481
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
        ts: {type: date}
    docs: []
query: source=t | where ts = '2024-03-01 12:00:00' | where k in ('a', 'b')
expect:
  columns: [k, ts]
  rows: []
finding:
  oracle: error
  symptom: "Error: Failed to parse with all enclosed parsers"
  telling: true
  message: "fails with pushdown: Error: DateTimeParseException: Failed to parse with all enclosed parsers"
  wrong: with pushdown
  culprit: where
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k, ts], FILTER->AND(=($1, '2024-03-01 12:00:00':VARCHAR), SEARCH($0, Sarg['a':VARCHAR, 'b':VARCHAR]:VARCHAR)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must\":[{\"term\":{\"ts\":{\"value\":\"2024-03-01 12:00:00\",\"boost\":1.0}}},{\"terms\":{\"k\":[\"a\",\"b\"],\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"_source\":{\"includes\":[\"k\",\"ts\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], expr#8=['2024-03-01 12:00:00':VARCHAR], expr#9=[=($t1, $t8)], expr#10=[Sarg['a':VARCHAR, 'b':VARCHAR]:VARCHAR], expr#11=[SEARCH($t0, $t10)], expr#12=[AND($t9, $t11)], proj#0..1=[{exprs}], $condition=[$t12])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
