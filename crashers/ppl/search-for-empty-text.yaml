format: 1
language: ppl
title: An empty text in a search expression breaks the query string
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: eventstats ( 5z9 ) and '' and 5230k and 9z source = t
finding:
  oracle: error
  symptom: "Error: Encountered \" \")\" \") \"\" at line N, column N."
  telling: true
  message: "fails with and without pushdown: Error: ParseException: Encountered \" \")\" \") \"\" at line 1, column 31."
  wrong: with and without pushdown
  culprit: search
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id], FILTER->query_string(MAP('query', '(eventstats) AND (((((5z9) AND ) AND 5230k) AND 9z))':VARCHAR)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"query_string\":{\"query\":\"(eventstats) AND (((((5z9) AND ) AND 5230k) AND 9z))\",\"fields\":[],\"type\":\"best_fields\",\"default_operator\":\"or\",\"max_determinized_states\":10000,\"enable_position_increments\":true,\"fuzziness\":\"AUTO\",\"fuzzy_prefix_length\":0,\"fuzzy_max_expansions\":50,\"phrase_slop\":0,\"escape\":false,\"auto_generate_synonyms_phrase_query\":true,\"fuzzy_transpositions\":true,\"boost\":1.0}},\"_source\":{\"includes\":[\"id\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], id=[$t0])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[FILTER->query_string(MAP('query', '(eventstats) AND (((((5z9) AND ) AND 5230k) AND 9z))':VARCHAR))], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"query_string\":{\"query\":\"(eventstats) AND (((((5z9) AND ) AND 5230k) AND 9z))\",\"fields\":[],\"type\":\"best_fields\",\"default_operator\":\"or\",\"max_determinized_states\":10000,\"enable_position_increments\":true,\"fuzziness\":\"AUTO\",\"fuzzy_prefix_length\":0,\"fuzzy_max_expansions\":50,\"phrase_slop\":0,\"escape\":false,\"auto_generate_synonyms_phrase_query\":true,\"fuzzy_transpositions\":true,\"boost\":1.0}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
