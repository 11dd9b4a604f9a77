format: 1
language: ppl
same_as: not-in-keeps-nulls
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
        tk: {type: keyword}
    docs:
    - {tk: b}
query: source=t NOT tk != 'b' | where not (k in ('e', 'a'))
expect:
  columns: [k, tk]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: extra
  message: "wrong with and without pushdown: extra [null, \"b\"]"
  wrong: with and without pushdown
  culprit: where
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k, tk], FILTER->AND(query_string(MAP('query', 'NOT(( _exists_:tk AND NOT tk:b ))':VARCHAR)), SEARCH($0, Sarg[(-∞..'a':VARCHAR), ('a':VARCHAR..'e':VARCHAR), ('e':VARCHAR..+∞)]:VARCHAR)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must\":[{\"query_string\":{\"query\":\"NOT(( _exists_:tk AND NOT tk:b ))\",\"fields\":[],\"type\":\"best_fields\",\"default_operator\":\"or\",\"max_determinized_states\":10000,\"enable_position_increments\":true,\"fuzziness\":\"AUTO\",\"fuzzy_prefix_length\":0,\"fuzzy_max_expansions\":50,\"phrase_slop\":0,\"escape\":false,\"auto_generate_synonyms_phrase_query\":true,\"fuzzy_transpositions\":true,\"boost\":1.0}},{\"bool\":{\"must_not\":[{\"terms\":{\"k\":[\"a\",\"e\"],\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"_source\":{\"includes\":[\"k\",\"tk\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[FILTER->AND(query_string(MAP('query', 'NOT(( _exists_:tk AND NOT tk:b ))':VARCHAR)), SEARCH($0, Sarg[(-∞..'a':VARCHAR), ('a':VARCHAR..'e':VARCHAR), ('e':VARCHAR..+∞)]:VARCHAR))], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must\":[{\"query_string\":{\"query\":\"NOT(( _exists_:tk AND NOT tk:b ))\",\"fields\":[],\"type\":\"best_fields\",\"default_operator\":\"or\",\"max_determinized_states\":10000,\"enable_position_increments\":true,\"fuzziness\":\"AUTO\",\"fuzzy_prefix_length\":0,\"fuzzy_max_expansions\":50,\"phrase_slop\":0,\"escape\":false,\"auto_generate_synonyms_phrase_query\":true,\"fuzzy_transpositions\":true,\"boost\":1.0}},{\"bool\":{\"must_not\":[{\"terms\":{\"k\":[\"a\",\"e\"],\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  extra: [[null, b]]
