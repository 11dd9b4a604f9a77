format: 1
language: ppl
title: A pushed range of dates ignores the field's format, and fails
family:
  traits: [date format, range]
  any_symptom: true
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        dt: {format: "yyyy/MM/dd", type: date}
    docs: []
query: source=t | where dt between '2023-10-08' and '2023-10-09'
expect:
  columns: [dt]
  rows: []
finding:
  oracle: error
  symptom: "Error: Text '…' could not be parsed at index N"
  telling: true
  message: "fails with pushdown: Error: DateTimeParseException: Text '2023-10-08' could not be parsed at index 4"
  wrong: with pushdown
  culprit: where
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[dt], FILTER->SEARCH($0, Sarg[['2023-10-08':VARCHAR..'2023-10-09':VARCHAR]]:VARCHAR), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"range\":{\"dt\":{\"from\":\"2023-10-08\",\"to\":\"2023-10-09\",\"include_lower\":true,\"include_upper\":true,\"boost\":1.0}}},\"_source\":{\"includes\":[\"dt\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[Sarg[['2023-10-08':VARCHAR..'2023-10-09':VARCHAR]]:VARCHAR], expr#8=[SEARCH($t0, $t7)], dt=[$t0], $condition=[$t8])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
