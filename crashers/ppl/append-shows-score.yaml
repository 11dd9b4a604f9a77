format: 1
language: ppl
same_as: append-shows-metadata
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        o: {properties: {q: {properties: {z: {type: keyword}}}}}
    docs:
    - {id: 1, o: {q: {z: a}}}
query: source=t | join on isnull(id) [ source=t | fields o.q.z ] | append [ source=t ]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "with pushdown, compared to without: [1, {\"q\": {\"z\": \"a\"}}, {\"z\": \"a\"}, \"a\", null, \"1\", \"t\", 1, 1, -2, \"[K_6fO5uOSP-HgQHb1h3XLw][t][0]\"] instead of [1, {\"q\": {\"z\": \"a\"}}, {\"z\": \"a\"}, \"a\", null, \"1\", \"t\", null, null, -2, \"[K_6fO5uOSP-HgQHb1h3XLw][t][0]\"]"
  culprit: append
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableUnion(all=[true])\n    EnumerableCalc(expr#0..5=[{inputs}], expr#6=[null:VARCHAR], expr#7=[null:REAL], expr#8=[null:BIGINT], proj#0..3=[{exprs}], t.o.q.z=[$t5], _id=[$t6], _index=[$t6], _score=[$t7], _maxscore=[$t7], _sort=[$t8], _routing=[$t6])\n      EnumerableLimit(fetch=[10000])\n        EnumerableNestedLoopJoin(condition=[true], joinType=[inner])\n          EnumerableCalc(expr#0..3=[{inputs}], expr#4=[IS NULL($t0)], proj#0..4=[{exprs}])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id, o, o.q, o.q.z], FILTER->IS NULL($0)], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must_not\":[{\"exists\":{\"field\":\"id\",\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"_source\":{\"includes\":[\"id\",\"o\",\"o.q\",\"o.q.z\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[o.q.z], LIMIT->50000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":50000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"o.q.z\"]}}, requestedTotalSize=50000, pageSize=null, startFrom=0)])\n    EnumerableCalc(expr#0..9=[{inputs}], expr#10=[null:VARCHAR], proj#0..3=[{exprs}], t.o.q.z=[$t10], _id=[$t4], _index=[$t5], _score=[$t6], _maxscore=[$t7], _sort=[$t8], _routing=[$t9])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\"}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableUnion(all=[true])\n    EnumerableCalc(expr#0..5=[{inputs}], expr#6=[null:VARCHAR], expr#7=[null:REAL], expr#8=[null:BIGINT], proj#0..3=[{exprs}], t.o.q.z=[$t5], _id=[$t6], _index=[$t6], _score=[$t7], _maxscore=[$t7], _sort=[$t8], _routing=[$t6])\n      EnumerableLimit(fetch=[10000])\n        EnumerableNestedLoopJoin(condition=[true], joinType=[inner])\n          EnumerableCalc(expr#0..9=[{inputs}], expr#10=[IS NULL($t0)], proj#0..3=[{exprs}], $f4=[$t10], $condition=[$t10])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n          EnumerableLimit(fetch=[50000])\n            EnumerableCalc(expr#0..9=[{inputs}], o.q.z=[$t3])\n              CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n    EnumerableLimit(fetch=[10000])\n      EnumerableCalc(expr#0..9=[{inputs}], expr#10=[null:VARCHAR], proj#0..3=[{exprs}], t.o.q.z=[$t10], _id=[$t4], _index=[$t5], _score=[$t6], _maxscore=[$t7], _sort=[$t8], _routing=[$t9])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[1, {q: {z: a}}, {z: a}, a, null, "1", t, null, null, -2, "[K_6fO5uOSP-HgQHb1h3XLw][t][0]"]]
  extra: [[1, {q: {z: a}}, {z: a}, a, null, "1", t, 1.0, 1.0, -2, "[K_6fO5uOSP-HgQHb1h3XLw][t][0]"]]
