format: 1
language: ppl
same_as: not-in-keeps-nulls
family:
  traits: [not, search, where]
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        js: {type: keyword}
        "n": {type: integer}
    docs:
    - {js: "{\"a\":1}"}
query: source=t js != 'a' | where not (n between 5 and 5) and cast(n as BOOLEAN)
expect:
  columns: [js, n]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: extra
  message: "wrong with and without pushdown: extra [\"{\\\"a\\\":1}\", null]"
  wrong: with and without pushdown
  culprit: where
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[js, n], FILTER->AND(query_string(MAP('query', '( _exists_:js AND NOT js:a )':VARCHAR)), SEARCH($1, Sarg[(-∞..0), (0..5), (5..+∞)])), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must\":[{\"query_string\":{\"query\":\"( _exists_:js AND NOT js:a )\",\"fields\":[],\"type\":\"best_fields\",\"default_operator\":\"or\",\"max_determinized_states\":10000,\"enable_position_increments\":true,\"fuzziness\":\"AUTO\",\"fuzzy_prefix_length\":0,\"fuzzy_max_expansions\":50,\"phrase_slop\":0,\"escape\":false,\"auto_generate_synonyms_phrase_query\":true,\"fuzzy_transpositions\":true,\"boost\":1.0}},{\"bool\":{\"must_not\":[{\"terms\":{\"n\":[0.0,5.0],\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"_source\":{\"includes\":[\"js\",\"n\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[FILTER->AND(query_string(MAP('query', '( _exists_:js AND NOT js:a )':VARCHAR)), SEARCH($1, Sarg[(-∞..0), (0..5), (5..+∞)]))], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must\":[{\"query_string\":{\"query\":\"( _exists_:js AND NOT js:a )\",\"fields\":[],\"type\":\"best_fields\",\"default_operator\":\"or\",\"max_determinized_states\":10000,\"enable_position_increments\":true,\"fuzziness\":\"AUTO\",\"fuzzy_prefix_length\":0,\"fuzzy_max_expansions\":50,\"phrase_slop\":0,\"escape\":false,\"auto_generate_synonyms_phrase_query\":true,\"fuzzy_transpositions\":true,\"boost\":1.0}},{\"bool\":{\"must_not\":[{\"terms\":{\"n\":[0.0,5.0],\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  extra: [["{\"a\":1}", null]]
