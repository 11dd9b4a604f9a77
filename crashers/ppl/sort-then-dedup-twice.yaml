format: 1
language: ppl
same_as: sort-then-dedup-crashes
fails_on: [opensearch-3.8]
passes_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        js: {type: keyword}
        k2: {type: keyword}
        txt: {type: keyword}
    docs: []
query: source=t | sort id | dedup js | dedup k2 | fields id
expect:
  columns: [id]
  rows: []
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails without pushdown: index out of bounds: SQLException: Index 2 out of bounds for length 2"
  wrong: without pushdown
  culprit: fields
  plan: "EnumerableCalc(expr#0..3=[{inputs}], id=[$t1])\n  CalciteEnumerableTopK(sort0=[$1], dir0=[ASC-nulls-first], fetch=[10000])\n    EnumerableCalc(expr#0..3=[{inputs}], expr#4=[1], expr#5=[<=($t3, $t4)], proj#0..3=[{exprs}], $condition=[$t5])\n      EnumerableWindow(window#0=[window(partition {2} order by [2 ASC-nulls-first] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n        EnumerableCalc(expr#0..2=[{inputs}], expr#3=[IS NOT NULL($t2)], proj#0..2=[{exprs}], $condition=[$t3])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#1754882:LogicalAggregate.NONE.[](input=LogicalProject#1754879,group={0},agg#0=LITERAL_AGG(1))], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"js\":{\"terms\":{\"field\":\"js\",\"missing_bucket\":false,\"order\":\"asc\"}}}]},\"aggregations\":{\"$f1\":{\"top_hits\":{\"from\":0,\"size\":1,\"version\":false,\"seq_no_primary_term\":false,\"explain\":false,\"fields\":[{\"field\":\"js\"},{\"field\":\"id\"},{\"field\":\"k2\"}],\"sort\":[{\"k2\":{\"order\":\"asc\",\"missing\":\"_first\"}}]}}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
