format: 1
language: ppl
same_as: sort-then-dedup-crashes
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        n2: {type: integer}
        tiny: {type: integer}
    docs: []
query: source=t | sort id | trendline sma(1, tiny) as x1 sma(1, n2) as x2 | stats bucket_nullable=false count() as x4 by x1
expect:
  columns: [x1, x4]
  rows: []
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with pushdown: index out of bounds: IndexOutOfBoundsException: Index 1 out of bounds for length 1"
  wrong: with pushdown
  culprit: stats
  unpushed_plan: "EnumerableCalc(expr#0..1=[{inputs}], x4=[$t1], x1=[$t0])\n  EnumerableLimit(fetch=[10000])\n    EnumerableAggregate(group=[{1}], x4=[COUNT()])\n      EnumerableCalc(expr#0..4=[{inputs}], expr#5=[0], expr#6=[>($t2, $t5)], expr#7=[CAST($t4):DOUBLE NOT NULL], expr#8=[/($t3, $t7)], expr#9=[null:NULL], expr#10=[CASE($t6, $t8, $t9)], expr#11=[IS NOT NULL($t3)], expr#12=[AND($t6, $t11)], id=[$t1], x1=[$t10], $condition=[$t12])\n        EnumerableWindow(window#0=[window(rows between $2 PRECEDING and CURRENT ROW aggs [COUNT(), $SUM0($0), COUNT($0)])], constants=[[0]])\n          EnumerableCalc(expr#0..8=[{inputs}], expr#9=[IS NOT NULL($t1)], expr#10=[IS NOT NULL($t0)], expr#11=[AND($t9, $t10)], tiny=[$t1], id=[$t2], $condition=[$t11])\n            EnumerableSort(sort0=[$2], dir0=[ASC-nulls-first])\n              CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
