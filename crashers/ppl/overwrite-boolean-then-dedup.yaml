format: 1
language: ppl
same_as: bin-then-dedup
family:
  traits: [dedup, overwrite]
  any_symptom: true
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        flag: {type: boolean}
        id: {type: integer}
    docs:
    - {id: 1}
query: source=t | eval flag = id | dedup id | eval x = isnull(flag)
expect:
  columns: [flag, id, x]
  rows:
  - [1, 1, false]
finding:
  oracle: error
  symptom: "Error: class Boolean cannot be cast to class number"
  telling: true
  message: "fails with pushdown: Error: ClassCastException: class java.lang.Boolean cannot be cast to class java.lang.Integer (java.lang.Boolean and java.lang.Integer are in module java.base of loader 'bootstrap')"
  wrong: with pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0..1=[{inputs}], expr#2=[IS NULL($t1)], proj#0..2=[{exprs}])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#604832:LogicalAggregate.NONE.[](input=LogicalProject#604830,group={0},agg#0=LITERAL_AGG(1)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"id\":{\"terms\":{\"field\":\"id\",\"missing_bucket\":false,\"order\":\"asc\"}}}]},\"aggregations\":{\"$f1\":{\"top_hits\":{\"from\":0,\"size\":1,\"version\":false,\"seq_no_primary_term\":false,\"explain\":false,\"fields\":[{\"field\":\"id\"}]}}}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..8=[{inputs}], expr#9=[IS NULL($t1)], expr#10=[1], expr#11=[<=($t8, $t10)], id=[$t1], flag=[$t1], x=[$t9], $condition=[$t11])\n    EnumerableWindow(window#0=[window(partition {1} rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NOT NULL($t1)], proj#0..7=[{exprs}], $condition=[$t8])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
