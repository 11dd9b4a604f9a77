format: 1
language: ppl
title: sort on a renamed address, then dedup, fails with a cast error
family:
  traits: [address, dedup]
  any_symptom: true
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        addr: {type: ip}
        id: {type: integer}
    docs:
    - {addr: "10.0.1.0", id: 1}
query: source=t | rename * as x4_* | sort x4_addr | dedup x4_id
expect:
  columns: [x4_addr, x4_id]
  rows:
  - ["10.0.1.0", 1]
finding:
  oracle: error
  symptom: "Error: class String cannot be cast to class ExprIpValue"
  telling: true
  message: "fails with pushdown: Error: SQLException: exception while executing query: class java.lang.String cannot be cast to class org.opensearch.sql.data.model.ExprIpValue (java.lang.String is in module java.base of loader 'bootstrap'; org.opensearch.sql.data.model.ExprIpValue is in unnamed module of loader java.net.URLClassLoader @34..."
  wrong: with pushdown
  culprit: dedup
  plan: "CalciteEnumerableTopK(sort0=[$0], dir0=[ASC-nulls-first], fetch=[10000])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#166944:LogicalAggregate.NONE.[](input=LogicalProject#166941,group={0},agg#0=LITERAL_AGG(1))], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"x4_id\":{\"terms\":{\"field\":\"id\",\"missing_bucket\":false,\"order\":\"asc\"}}}]},\"aggregations\":{\"$f1\":{\"top_hits\":{\"from\":0,\"size\":1,\"version\":false,\"seq_no_primary_term\":false,\"explain\":false,\"fields\":[{\"field\":\"id\"},{\"field\":\"addr\"}],\"sort\":[{\"addr\":{\"order\":\"asc\",\"missing\":\"_first\"}}]}}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$0], dir0=[ASC-nulls-first])\n    EnumerableCalc(expr#0..8=[{inputs}], expr#9=[1], expr#10=[<=($t8, $t9)], proj#0..1=[{exprs}], $condition=[$t10])\n      EnumerableWindow(window#0=[window(partition {1} order by [0 ASC-nulls-first] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n        EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NOT NULL($t1)], proj#0..7=[{exprs}], $condition=[$t8])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
