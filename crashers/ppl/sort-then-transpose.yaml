format: 1
language: ppl
same_as: sort-then-dedup-crashes
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k2: {type: keyword}
    docs: []
query: source=t | sort k2 | transpose
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails without pushdown: index out of bounds: SQLException: index (2) must be less than size (1)"
  wrong: without pushdown
  culprit: transpose
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{1}], row 1_null=[MAX($0) FILTER $2], row 2_null=[MAX($0) FILTER $3], row 3_null=[MAX($0) FILTER $4], row 4_null=[MAX($0) FILTER $5], row 5_null=[MAX($0) FILTER $6])\n    EnumerableCalc(expr#0..1=[{inputs}], expr#2=[CAST($t0):VARCHAR NOT NULL], expr#3=[FLAG(BOTH)], expr#4=[' '], expr#5=['k2'], expr#6=[TRIM($t3, $t4, $t5)], expr#7=[CAST($t6):VARCHAR NOT NULL], expr#8=[1], expr#9=[=($t1, $t8)], expr#10=[2], expr#11=[=($t1, $t10)], expr#12=[3], expr#13=[=($t1, $t12)], expr#14=[4], expr#15=[=($t1, $t14)], expr#16=[5], expr#17=[=($t1, $t16)], _value_transpose_=[$t2], $f10=[$t7], $f11=[$t9], $f12=[$t11], $f13=[$t13], $f14=[$t15], $f15=[$t17])\n      EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k2], SORT->[{\n  \"k2\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_first\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"k2\"]},\"sort\":[{\"k2\":{\"order\":\"asc\",\"missing\":\"_first\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
