format: 1
language: ppl
same_as: top-k-on-expression-keeps-all
family:
  traits: [computed, head, sort]
  any_symptom: true
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | eval x1 = abs(id) | sort x1 | head | where isnull(x1)
expect:
  columns: [id, x1]
  rows: []
finding:
  oracle: shape
  symptom: undeclared pushdown of SCRIPT
  message: "pushed but not declared: SCRIPT"
  culprit: where
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[ABS($t0)], proj#0..1=[{exprs}])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id], SCRIPT->IS NULL(ABS($0)), SORT_EXPR->[ABS($0) ASCENDING NULLS_FIRST], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"script\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQBjnsKICAib3AiOiB7CiAgICAibmFtZSI6ICJJUyBOVUxMIiwKICAgICJraW5kIjogIklTX05VTEwiLAogICAgInN5bnRheCI6ICJQT1NURklYIgogIH0sCiAgIm9wZXJhbmRzIjogWwogICAgewogICAgICAib3AiOiB7CiAgICAgICAgIm5hbWUiOiAiQUJTIiwKICAgICAgICAia2luZCI6ICJPVEhFUl9GVU5DVElPTiIsCiAgICAgICAgInN5bnRheCI6ICJGVU5DVElPTiIKICAgICAgfSwKICAgICAgIm9wZXJhbmRzIjogWwogICAgICAgIHsKICAgICAgICAgICJkeW5hbWljUGFyYW0iOiAwLAogICAgICAgICAgInR5cGUiOiB7CiAgICAgICAgICAgICJ0eXBlIjogIklOVEVHRVIiLAogICAgICAgICAgICAibnVsbGFibGUiOiB0cnVlCiAgICAgICAgICB9CiAgICAgICAgfQogICAgICBdCiAgICB9CiAgXQp9\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"utcTimestamp\":1799065375269422052,\"SOURCES\":[0],\"DIGESTS\":[\"id\"]}},\"boost\":1.0}},\"_source\":{\"includes\":[\"id\"],\"excludes\":[]},\"sort\":[{\"_script\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQA4XsKICAib3AiOiB7CiAgICAibmFtZSI6ICJBQlMiLAogICAgImtpbmQiOiAiT1RIRVJfRlVOQ1RJT04iLAogICAgInN5bnRheCI6ICJGVU5DVElPTiIKICB9LAogICJvcGVyYW5kcyI6IFsKICAgIHsKICAgICAgImR5bmFtaWNQYXJhbSI6IDAsCiAgICAgICJ0eXBlIjogewogICAgICAgICJ0eXBlIjogIklOVEVHRVIiLAogICAgICAgICJudWxsYWJsZSI6IHRydWUKICAgICAgfQogICAgfQogIF0KfQ==\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"MISSING_MAX\":false,\"utcTimestamp\":1799065375269422052,\"SOURCES\":[0],\"DIGESTS\":[\"id\"]}},\"type\":\"number\",\"order\":\"asc\"}}]}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], expr#2=[IS NULL($t1)], proj#0..1=[{exprs}], $condition=[$t2])\n    EnumerableLimit(fetch=[10])\n      EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n        EnumerableCalc(expr#0..6=[{inputs}], expr#7=[ABS($t0)], id=[$t0], x1=[$t7])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
