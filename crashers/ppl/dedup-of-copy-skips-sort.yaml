format: 1
language: ppl
title: A dedup of a copied field is pushed down past the sort that it depends on
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        id: {type: integer}
        k2: {type: keyword}
    docs: []
query: source=u | eval k2 = id | sort id | dedup k2
expect:
  columns: [id, k2]
  rows: []
finding:
  oracle: shape
  symptom: undeclared pushdown of AGGREGATION
  message: "pushed but not declared: AGGREGATION"
  culprit: dedup
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[AGGREGATION->rel#128493:LogicalAggregate.NONE.[](input=LogicalProject#128491,group={0},agg#0=LITERAL_AGG(1)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"k2\":{\"terms\":{\"field\":\"id\",\"missing_bucket\":false,\"order\":\"asc\"}}}]},\"aggregations\":{\"$f1\":{\"top_hits\":{\"from\":0,\"size\":1,\"version\":false,\"seq_no_primary_term\":false,\"explain\":false,\"_source\":{\"includes\":[\"id\"],\"excludes\":[]},\"script_fields\":{}}}}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], expr#3=[1], expr#4=[<=($t2, $t3)], proj#0..1=[{exprs}], $condition=[$t4])\n    EnumerableWindow(window#0=[window(partition {1} rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NOT NULL($t0)], id=[$t0], k2=[$t0], $condition=[$t8])\n        EnumerableSort(sort0=[$0], dir0=[ASC-nulls-first])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n"
