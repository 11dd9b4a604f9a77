format: 1
language: ppl
title: Without pushdown, planning several sorts, trendlines and windows ignores the query timeout
fails_on: [opensearch-3.8]
indexes:
  t:
    settings: {max_result_window: 3}
    mappings:
      properties:
        "@timestamp": {type: date}
        big: {type: long}
        flag: {type: boolean}
        id: {type: integer}
        k2: {type: keyword}
        "n": {type: integer}
        ref: {path: tk, type: alias}
        tk: {fields: {raw: {type: keyword}}, type: text}
        txt: {type: text}
    docs:
    - {"@timestamp": "1970-01-01T12:00:00Z", id: 8, k2: b, tk: b, txt: b}
    - {"@timestamp": "1970-01-03T00:00:00Z", big: 10, flag: true, id: 3, k2: b, n: -23, tk: c}
    - {"@timestamp": "1970-01-03T00:00:00Z", id: 4, k2: b, n: null, tk: c, txt: d}
    - {"@timestamp": "1970-01-02T00:00:00Z", big: -1, flag: false, id: 12, k2: b, n: -23, tk: null, txt: d}
    - {"@timestamp": "1970-01-05T00:00:00Z", big: 10, id: 2, k2: b, n: null, txt: b}
    - {"@timestamp": "1970-01-02T00:00:00Z", big: -1, flag: true, id: 5, k2: b, n: -23, txt: b}
    - {"@timestamp": "1969-12-31T12:00:00Z", big: -1, flag: false, id: 9, k2: b, tk: c, txt: d}
    - {"@timestamp": "1970-01-01T12:00:00Z", big: -1, flag: true, id: 7, k2: c, n: -23, tk: c, txt: d}
    - {"@timestamp": "1970-01-03T00:00:00Z", big: -1, id: 6, k2: c, tk: b, txt: d}
    - {"@timestamp": "1970-01-02T00:00:00Z", big: -1, flag: null, id: 11, k2: b, n: 55, tk: b, txt: b}
    - {"@timestamp": "1970-01-02T00:00:00Z", big: -6, flag: true, id: 1, k2: d, n: 55, tk: b, txt: d}
    - {"@timestamp": "1970-01-03T00:00:00Z", flag: null, id: 10, k2: b, tk: c, txt: b}
query: source=t | sort id | streamstats sum(big) as x1 by big | sort x1, - ref, big | sort id | trendline sort id wma(3, x1) as x2 | trendline sma(3, x2) as x3 sma(1, big) as x4 | eventstats bucket_nullable=true max(x2) as x5, latest(x1, @timestamp) as x6 by k2
finding:
  oracle: error
  symptom: EngineStuck
  message: "fails without pushdown: EngineStuck: the query holds a worker beyond its timeout, until the engine is restarted"
  wrong: without pushdown
  incomplete: true
