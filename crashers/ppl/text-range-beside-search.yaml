format: 1
language: ppl
same_as: text-range
family:
  traits: [range, text field]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        addr: {type: keyword}
        tk: {type: text}
    docs:
    - {addr: "10.0.0.10", tk: Red}
query: source=t addr = '10.0.0.10' | where tk > 'a'
expect:
  columns: [addr, tk]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: extra
  message: "wrong with and without pushdown: extra [\"10.0.0.10\", \"Red\"]"
  wrong: with and without pushdown
  culprit: where
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[addr, tk], FILTER->AND(query_string(MAP('query', 'addr:10.0.0.10':VARCHAR)), >($1, 'a')), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must\":[{\"query_string\":{\"query\":\"addr:10.0.0.10\",\"fields\":[],\"type\":\"best_fields\",\"default_operator\":\"or\",\"max_determinized_states\":10000,\"enable_position_increments\":true,\"fuzziness\":\"AUTO\",\"fuzzy_prefix_length\":0,\"fuzzy_max_expansions\":50,\"phrase_slop\":0,\"escape\":false,\"auto_generate_synonyms_phrase_query\":true,\"fuzzy_transpositions\":true,\"boost\":1.0}},{\"range\":{\"tk\":{\"from\":\"a\",\"to\":null,\"include_lower\":false,\"include_upper\":true,\"boost\":1.0}}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"_source\":{\"includes\":[\"addr\",\"tk\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[FILTER->AND(query_string(MAP('query', 'addr:10.0.0.10':VARCHAR)), >($1, 'a'))], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must\":[{\"query_string\":{\"query\":\"addr:10.0.0.10\",\"fields\":[],\"type\":\"best_fields\",\"default_operator\":\"or\",\"max_determinized_states\":10000,\"enable_position_increments\":true,\"fuzziness\":\"AUTO\",\"fuzzy_prefix_length\":0,\"fuzzy_max_expansions\":50,\"phrase_slop\":0,\"escape\":false,\"auto_generate_synonyms_phrase_query\":true,\"fuzzy_transpositions\":true,\"boost\":1.0}},{\"range\":{\"tk\":{\"from\":\"a\",\"to\":null,\"include_lower\":false,\"include_upper\":true,\"boost\":1.0}}}],\"adjust_pure_negative\":true,\"boost\":1.0}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  extra: [["10.0.0.10", Red]]
