format: 1
language: ppl
title: A pushed top of a renamed field is null after a search expression
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        "n": {type: integer}
    docs:
    - {id: 1, n: 1}
query: source=t n = 1 | rename id as x1 | top usenull=false x1
expect:
  columns: [x1, count]
  rows:
  - [1, 1]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [null, 1] instead of [1, 1]"
  wrong: with pushdown
  culprit: top
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[FILTER->AND(query_string(MAP('query', 'n:1':VARCHAR)), IS NOT NULL($0)), AGGREGATION->rel#1950933:LogicalAggregate.NONE.[](input=RelSubset#1950932,group={0},count=COUNT()), RARE_TOP->top 10 id, PROJECT->[x1, count], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must\":[{\"query_string\":{\"query\":\"n:1\",\"fields\":[],\"type\":\"best_fields\",\"default_operator\":\"or\",\"max_determinized_states\":10000,\"enable_position_increments\":true,\"fuzziness\":\"AUTO\",\"fuzzy_prefix_length\":0,\"fuzzy_max_expansions\":50,\"phrase_slop\":0,\"escape\":false,\"auto_generate_synonyms_phrase_query\":true,\"fuzzy_transpositions\":true,\"boost\":1.0}},{\"exists\":{\"field\":\"id\",\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"aggregations\":{\"id\":{\"terms\":{\"field\":\"id\",\"size\":10,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":[{\"_count\":\"desc\"},{\"_key\":\"asc\"}]}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], expr#3=[10], expr#4=[<=($t2, $t3)], proj#0..1=[{exprs}], $condition=[$t4])\n    EnumerableWindow(window#0=[window(order by [1 DESC, 0] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableAggregate(group=[{1}], count=[COUNT()])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[FILTER->AND(query_string(MAP('query', 'n:1':VARCHAR)), IS NOT NULL($1))], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must\":[{\"query_string\":{\"query\":\"n:1\",\"fields\":[],\"type\":\"best_fields\",\"default_operator\":\"or\",\"max_determinized_states\":10000,\"enable_position_increments\":true,\"fuzziness\":\"AUTO\",\"fuzzy_prefix_length\":0,\"fuzzy_max_expansions\":50,\"phrase_slop\":0,\"escape\":false,\"auto_generate_synonyms_phrase_query\":true,\"fuzzy_transpositions\":true,\"boost\":1.0}},{\"exists\":{\"field\":\"id\",\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  missing: [[1, 1]]
  extra: [[null, 1]]
