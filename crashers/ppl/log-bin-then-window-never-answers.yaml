format: 1
language: ppl
title: A filter after dedup, a window and two bins never answers
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        "@timestamp": {type: date}
        dt: {format: "yyyy/MM/dd", type: date}
        id: {type: integer}
        k: {type: keyword}
        "n": {type: integer}
        tiny: {type: byte}
        ts: {type: date_nanos}
        txt: {type: text}
    docs:
    - {"@timestamp": "1970-01-05T00:00:00Z", dt: "2023/12/30", id: 5, n: 47, ts: "2024-01-01T03:20:00Z", txt: "a.b"}
    - {"@timestamp": "1970-01-05T00:00:00Z", dt: "2024/01/06", id: 8, k: "é", n: -27, tiny: -6, ts: "2024-01-01T02:30:00Z", txt: "null"}
    - {"@timestamp": "1970-01-05T00:00:00Z", dt: "2024/01/06", id: 1, n: -27, tiny: 3, ts: "2024-01-01T03:20:00Z", txt: "a%"}
    - {"@timestamp": "1970-01-04T00:00:00Z", dt: "2024/01/03", id: 3, k: "é", n: -27, tiny: 7, ts: "2024-01-01T03:20:00Z", txt: "\"q\""}
    - {"@timestamp": "1970-01-04T00:00:00Z", dt: "2024/01/01", id: 2, n: 47, tiny: 3, ts: "2024-01-01T02:30:00Z", txt: "it's"}
    - {"@timestamp": "1970-01-05T00:00:00Z", dt: "2024/01/03", id: 4, k: "日本", n: -27, tiny: -6, ts: "2024-01-01T03:20:00Z", txt: "null"}
    - {"@timestamp": "1970-01-05T00:00:00Z", dt: "2024/01/03", id: 9, k: "日本", n: 47, tiny: -5, ts: "2024-01-01T03:20:00Z", txt: "a.b"}
    - {"@timestamp": "1970-01-03T00:00:00Z", dt: "2023/12/31", id: 7, n: 47, tiny: 8, txt: "a.b"}
    - {"@timestamp": "1970-01-03T00:00:00Z", dt: "2023/12/29", id: 6, n: 47, ts: "2024-01-01T03:20:00Z", txt: "\"q\""}
    - {"@timestamp": "1970-01-05T00:00:00Z", dt: "2023/12/30", id: 10, k: "日本", n: -27, ts: "2024-01-01T03:20:00Z", txt: "$1"}
  u:
    mappings:
      properties:
        "@timestamp": {type: date}
        dbl: {type: double}
        id: {type: integer}
        tiny: {type: byte}
        tk: {fields: {raw: {type: keyword}}, type: text}
        ts: {type: date_nanos}
    docs:
    - {dbl: 76.25, id: 2, tiny: 1, tk: null, ts: "2024-01-02T00:00:00Z"}
    - {"@timestamp": "2024-02-29T18:00:00Z", dbl: 82.25, id: 4, ts: "2024-01-02T00:00:00Z"}
    - {"@timestamp": "2024-03-02T06:00:00Z", id: 1, tk: "red oat", ts: "2024-01-02T00:00:00Z"}
    - {"@timestamp": "2024-03-02T12:00:00Z", dbl: 76.25, id: 5, tk: "red oak", ts: "2023-12-31T12:00:00Z"}
    - {"@timestamp": null, id: 6, tiny: 1, tk: "red oat", ts: "2024-01-02T00:00:00Z"}
    - {"@timestamp": "2024-03-01T18:00:00Z", dbl: 82.25, id: 3, tk: "oak red", ts: "2024-01-02T00:00:00Z"}
query: source=t | bin n span=log10 | bin @timestamp span=7d | eventstats dc(date_add(@timestamp, interval 2 MINUTE)) as x1 by span(@timestamp, 1h) as x2, dt | sort ts | fields dt | fields dt | dedup 2 dt keepempty=true | where isnull(dt <= '2024-01-01')
finding:
  oracle: error
  symptom: EngineStuck
  message: "fails with pushdown: EngineStuck: the query holds a worker beyond its timeout, until the engine is restarted"
  wrong: with pushdown
  incomplete: true
