format: 1
language: ppl
title: latest lets through the rest of its second
family:
  traits: [time modifier]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "@timestamp": {type: date}
    docs:
    - {"@timestamp": "2023-10-01T00:00:00.25Z"}
query: source=t latest='2023-10-01 00:00:00'
expect:
  columns: ["@timestamp"]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: extra
  message: "wrong with and without pushdown: extra \"2023-10-01 00:00:00.25\""
  wrong: with and without pushdown
  culprit: search
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[@timestamp], FILTER->query_string(MAP('query', '@timestamp:<=2023\\-10\\-01T00\\:00\\:00Z':VARCHAR)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"query_string\":{\"query\":\"@timestamp:<=2023\\\\-10\\\\-01T00\\\\:00\\\\:00Z\",\"fields\":[],\"type\":\"best_fields\",\"default_operator\":\"or\",\"max_determinized_states\":10000,\"enable_position_increments\":true,\"fuzziness\":\"AUTO\",\"fuzzy_prefix_length\":0,\"fuzzy_max_expansions\":50,\"phrase_slop\":0,\"escape\":false,\"auto_generate_synonyms_phrase_query\":true,\"fuzzy_transpositions\":true,\"boost\":1.0}},\"_source\":{\"includes\":[\"@timestamp\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], @timestamp=[$t0])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[FILTER->query_string(MAP('query', '@timestamp:<=2023\\-10\\-01T00\\:00\\:00Z':VARCHAR))], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"query_string\":{\"query\":\"@timestamp:<=2023\\\\-10\\\\-01T00\\\\:00\\\\:00Z\",\"fields\":[],\"type\":\"best_fields\",\"default_operator\":\"or\",\"max_determinized_states\":10000,\"enable_position_increments\":true,\"fuzziness\":\"AUTO\",\"fuzzy_prefix_length\":0,\"fuzzy_max_expansions\":50,\"phrase_slop\":0,\"escape\":false,\"auto_generate_synonyms_phrase_query\":true,\"fuzzy_transpositions\":true,\"boost\":1.0}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  extra: ["2023-10-01 00:00:00.25"]
