format: 1
language: ppl
same_as: in-subsearch-widths
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        n2: {type: integer}
        tiny: {type: byte}
    docs:
    - {n2: 1, tiny: -30}
query: source=t | eval x = tiny in [ source=t | fields n2 ]
expect:
  columns: [n2, tiny, x]
  rows:
  - [1, -30, false]
finding:
  oracle: error
  symptom: number of another width
  message: "fails with and without pushdown: number of another width: SQLException: exception while executing query: class java.lang.Integer cannot be cast to class java.lang.Byte (java.lang.Integer and java.lang.Byte are in module java.base of loader 'bootstrap')"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0..5=[{inputs}], expr#6=[IS NULL($t1)], expr#7=[null:BOOLEAN], expr#8=[0], expr#9=[<>($t2, $t8)], expr#10=[AND($t6, $t7, $t9)], expr#11=[IS NOT NULL($t5)], expr#12=[IS NOT NULL($t1)], expr#13=[AND($t11, $t9, $t12)], expr#14=[<($t3, $t2)], expr#15=[IS NULL($t5)], expr#16=[AND($t14, $t7, $t9, $t12, $t15)], expr#17=[OR($t10, $t13, $t16)], proj#0..1=[{exprs}], x=[$t17])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeJoin(condition=[=($1, $4)], joinType=[left])\n      EnumerableSort(sort0=[$1], dir0=[ASC])\n        EnumerableNestedLoopJoin(condition=[true], joinType=[inner])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n2, tiny]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n2\",\"tiny\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n          EnumerableAggregate(group=[{}], c=[COUNT()], ck=[COUNT($0)])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n2], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n2\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n      EnumerableSort(sort0=[$0], dir0=[ASC])\n        EnumerableAggregate(group=[{0}], i=[LITERAL_AGG(true)])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n2], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n2\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..5=[{inputs}], expr#6=[IS NULL($t1)], expr#7=[null:BOOLEAN], expr#8=[0], expr#9=[<>($t2, $t8)], expr#10=[AND($t6, $t7, $t9)], expr#11=[IS NOT NULL($t5)], expr#12=[IS NOT NULL($t1)], expr#13=[AND($t11, $t9, $t12)], expr#14=[<($t3, $t2)], expr#15=[IS NULL($t5)], expr#16=[AND($t14, $t7, $t9, $t12, $t15)], expr#17=[OR($t10, $t13, $t16)], proj#0..1=[{exprs}], x=[$t17])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeJoin(condition=[=($1, $4)], joinType=[left])\n      EnumerableSort(sort0=[$1], dir0=[ASC])\n        EnumerableNestedLoopJoin(condition=[true], joinType=[inner])\n          EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n          EnumerableAggregate(group=[{}], c=[COUNT()], ck=[COUNT($0)])\n            EnumerableLimit(fetch=[10000])\n              CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableSort(sort0=[$0], dir0=[ASC])\n        EnumerableAggregate(group=[{0}], i=[LITERAL_AGG(true)])\n          EnumerableLimit(fetch=[10000])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
