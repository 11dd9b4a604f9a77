format: 1
language: ppl
title: With pushdown, a sort on a date with nulls loses rows between pages over several shards
note: Whether it shows depends on which shard gets each document.
fails_on: [opensearch-3.5]
indexes:
  t:
    settings: {max_result_window: 3, number_of_shards: 3}
    mappings:
      properties:
        "@timestamp": {type: date}
        addr: {type: ip}
        big: {type: long}
        dt: {format: "yyyy/MM/dd", type: date}
        flag: {type: boolean}
        id: {type: integer}
        k: {type: keyword}
        k2: {ignore_above: 256, type: keyword}
        "n": {type: integer}
        n2: {type: integer}
        small: {type: short}
        tk: {fields: {keyword: {ignore_above: 256, type: keyword}}, type: text}
    docs:
    - {"@timestamp": null, addr: "10.0.0.1", big: null, id: 3, k: e, n: 1, n2: 4}
    - {"@timestamp": null, addr: "10.0.0.1", dt: "2023/10/02", flag: false, id: 2, k: "ß", n: 3, n2: 4, tk: b}
    - {"@timestamp": null, addr: "10.0.0.1", big: null, dt: "2023/10/02", flag: true, id: 1, k: "Éa", k2: d, n: 1, n2: -6}
    - {"@timestamp": "1970-01-18T00:00:00Z", addr: "10.0.0.1", big: -6, dt: null, flag: false, id: 6, k: "ß", k2: a, n: 3, n2: 1, small: 2, tk: d}
    - {"@timestamp": null, addr: "10.0.0.1", big: -1, flag: true, id: 5, k: e, k2: c, n: 2, n2: 1, small: 1, tk: c}
    - {"@timestamp": "1970-01-18T00:00:00Z", addr: "10.0.0.1", big: -6, dt: "2023/10/02", flag: false, id: 4, k: "Éa", k2: c, n: 1, n2: -6, tk: d}
  u:
    settings: {number_of_shards: 3}
    mappings:
      properties:
        "@timestamp": {type: date}
        addr: {type: ip}
        big: {type: long}
        dt: {format: "yyyy/MM/dd", type: date}
        id: {type: integer}
        k: {type: keyword}
        k2: {ignore_above: 256, type: keyword}
        "n": {type: integer}
        n2: {type: integer}
        ref: {path: tk, type: alias}
        tk: {fields: {keyword: {ignore_above: 256, type: keyword}}, type: text}
        ts: {format: epoch_second, type: date}
        txt: {type: text}
    docs:
    - {"@timestamp": "2023-12-31T23:59:59.75Z", addr: "10.0.1.0", big: -2, dt: "2024/01/06", id: 5, k: d, k2: "007", n: 0, n2: 1, tk: null, ts: 1704067300, txt: "c a"}
    - {"@timestamp": "2024-01-01T00:00:02Z", addr: "10.0.1.0", big: 5, id: 1, k: d, k2: "2.5", n: 0, n2: 4, tk: "a\\b", ts: null}
    - {"@timestamp": "2024-01-01T00:00:00Z", addr: "2001:db8::1", big: -3, dt: "2023/12/29", id: 6, k: d, k2: "2.5", n: 0, n2: 4, tk: "$1", txt: redo}
    - {"@timestamp": "2024-01-01T00:00:02Z", addr: "10.0.1.0", dt: "2024/01/08", id: 4, k: a, n: -1, n2: 8, tk: "a.b", ts: 1704067240, txt: "red oak"}
    - {addr: "2001:db8::1", big: 6, dt: "2024/01/05", id: 3, k: d, k2: "10", n: 0, n2: 2147483647, tk: "a,b", ts: 1704067300, txt: "red oat"}
query: source=t | sort - dt | head 5
expect:
  count: 5
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing [\"1970-01-18 00:00:00\", \"10.0.0.1\", -6, \"2023-10-02\", false, 4, \"Éa\", \"c\", 1, -6, null, \"d\"], [null, \"10.0.0.1\", null, null, null, 3, \"e\", null, 1, 4, null, null]"
  wrong: with pushdown
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[dt, small, big, @timestamp, flag, n2, k2, tk, id, k, addr, n], SORT->[{\n  \"dt\" : {\n    \"order\" : \"desc\",\n    \"missing\" : \"_last\"\n  }\n}], LIMIT->5, LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":5,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"dt\",\"small\",\"big\",\"@timestamp\",\"flag\",\"n2\",\"k2\",\"tk\",\"id\",\"k\",\"addr\",\"n\"],\"excludes\":[]},\"sort\":[{\"dt\":{\"order\":\"desc\",\"missing\":\"_last\"}}]}, requestedTotalSize=5, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableLimit(fetch=[5])\n    EnumerableSort(sort0=[$0], dir0=[DESC-nulls-last])\n      EnumerableCalc(expr#0..17=[{inputs}], proj#0..11=[{exprs}])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  incomplete: true
  missing: [["1970-01-18 00:00:00", "10.0.0.1", -6, "2023-10-02", false, 4, "Éa", c, 1, -6, null, d], [null, "10.0.0.1", null, null, null, 3, e, null, 1, 4, null, null]]
  flaky: true
