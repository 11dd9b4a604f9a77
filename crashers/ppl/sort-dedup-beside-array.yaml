format: 1
language: ppl
title: sort then dedup fails beside an array with a cast error
fails_on: [opensearch-3.8]
passes_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        flag: {type: boolean}
        id: {type: integer}
        items: {properties: {sku: {type: keyword}}, type: nested}
        txt: {type: text}
    docs:
    - {flag: true, id: 1, items: [{sku: e}, {}, {sku: e}], txt: a}
    - {flag: true, id: 3, items: [{sku: e}, {}, {sku: e}], txt: a}
  u:
    mappings:
      properties:
        "@timestamp": {type: date}
        dbl: {type: double}
        dt: {format: "yyyy/MM/dd", type: date}
        id: {type: integer}
        items: {properties: {qty: {type: integer}, sku: {type: keyword}}, type: nested}
        k2: {ignore_above: 256, type: keyword}
        n2: {type: short}
    docs: []
query: source=t | sort id | dedup txt | eval flag = id
expect:
  columns: [flag, id, items, txt]
  rows:
  - [1, 1, [{sku: e}, {}, {sku: e}], a]
finding:
  oracle: error
  symptom: "Error: class ArrayList cannot be cast to class Comparable"
  telling: true
  message: "fails with and without pushdown: Error: SQLException: exception while executing query: class java.util.ArrayList cannot be cast to class java.lang.Comparable (java.util.ArrayList and java.lang.Comparable are in module java.base of loader 'bootstrap')"
  wrong: with and without pushdown
  plan: "EnumerableCalc(expr#0..3=[{inputs}], proj#0..2=[{exprs}], flag=[$t1])\n  CalciteEnumerableTopK(sort0=[$1], dir0=[ASC-nulls-first], fetch=[10000])\n    EnumerableCalc(expr#0..3=[{inputs}], expr#4=[1], expr#5=[<=($t3, $t4)], proj#0..3=[{exprs}], $condition=[$t5])\n      EnumerableWindow(window#0=[window(partition {0} order by [2 ASC-nulls-first] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[txt, id, items], FILTER->IS NOT NULL($0)], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"exists\":{\"field\":\"txt\",\"boost\":1.0}},\"_source\":{\"includes\":[\"txt\",\"id\",\"items\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..11=[{inputs}], txt=[$t0], id=[$t2], items=[$t3], flag=[$t2])\n    EnumerableSort(sort0=[$2], dir0=[ASC-nulls-first])\n      EnumerableCalc(expr#0..11=[{inputs}], expr#12=[1], expr#13=[<=($t11, $t12)], proj#0..11=[{exprs}], $condition=[$t13])\n        EnumerableWindow(window#0=[window(partition {0} order by [3 ASC-nulls-first] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n          EnumerableCalc(expr#0..10=[{inputs}], expr#11=[IS NOT NULL($t0)], proj#0..10=[{exprs}], $condition=[$t11])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  incomplete: true
