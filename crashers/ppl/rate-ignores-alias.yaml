format: 1
language: ppl
title: timechart ignores the alias of per_second
family:
  traits: [arithmetic, chart]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        ts: {type: date}
    docs: []
query: source=t | timechart timefield=ts per_second(id) as x1
expect:
  columns: [ts, x1]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: columns
  message: "wrong with and without pushdown: columns [\"ts:timestamp\", \"per_second(id):double\"] instead of [\"ts:timestamp\", \"x1\"]"
  wrong: with and without pushdown
  culprit: timechart
  plan: "EnumerableCalc(expr#0..1=[{inputs}], expr#2=[1000.0E0:DOUBLE], expr#3=[*($t1, $t2)], expr#4=['MILLISECOND':VARCHAR], expr#5=['MINUTE':VARCHAR], expr#6=[1], expr#7=[TIMESTAMPADD($t5, $t6, $t0)], expr#8=[TIMESTAMPDIFF($t4, $t0, $t7)], expr#9=[DIVIDE($t3, $t8)], ts=[$t0], per_second(id)=[$t9])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[FILTER->AND(IS NOT NULL($1), IS NOT NULL($0)), AGGREGATION->rel#355677:LogicalAggregate.NONE.[](input=RelSubset#355676,group={1},per_second(id)=SUM($0)), SORT->[0], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must\":[{\"exists\":{\"field\":\"ts\",\"boost\":1.0}},{\"exists\":{\"field\":\"id\",\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"ts0\":{\"date_histogram\":{\"field\":\"ts\",\"missing_bucket\":false,\"order\":\"asc\",\"fixed_interval\":\"1m\"}}}]},\"aggregations\":{\"per_second(id)\":{\"sum\":{\"field\":\"id\"}}}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], expr#2=[1000.0E0:DOUBLE], expr#3=[*($t1, $t2)], expr#4=['MILLISECOND':VARCHAR], expr#5=['MINUTE':VARCHAR], expr#6=[1], expr#7=[TIMESTAMPADD($t5, $t6, $t0)], expr#8=[TIMESTAMPDIFF($t4, $t0, $t7)], expr#9=[DIVIDE($t3, $t8)], ts=[$t0], per_second(id)=[$t9])\n    EnumerableSort(sort0=[$0], dir0=[ASC])\n      EnumerableAggregate(group=[{1}], per_second(id)=[SUM($0)])\n        EnumerableCalc(expr#0..7=[{inputs}], expr#8=[1], expr#9=['m'], expr#10=[SPAN($t1, $t8, $t9)], expr#11=[IS NOT NULL($t1)], expr#12=[IS NOT NULL($t0)], expr#13=[AND($t11, $t12)], id=[$t0], ts0=[$t10], $condition=[$t13])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["ts:timestamp", x1]]
  extra: [["ts:timestamp", "per_second(id):double"]]
