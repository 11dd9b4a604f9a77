format: 1
language: ppl
title: Without pushdown, the planner loops on an offset after two appendcol commands
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        big: {type: long}
        dbl: {type: double}
        fl: {type: float}
        id: {type: integer}
        k: {type: keyword}
        "n": {type: long}
        n2: {type: integer}
        tiny: {type: byte}
        ts: {type: date}
    docs:
    - {dbl: 76.0, fl: 1.0, id: 6, k: "-3", n: 2, n2: -50, tiny: null, ts: "2023-11-11T00:00:00Z"}
    - {big: 12, dbl: 40.75, fl: 1.0, id: 1, k: x1, n: 0, n2: -52, tiny: 1, ts: "2024-02-21T00:00:00Z"}
    - {dbl: -14.5, fl: 0.0, id: 8, k: "-3", n2: -50, tiny: 2}
    - {dbl: 47.75, fl: 0.0, id: 9, k: "-3", n: null, n2: 7, tiny: 1, ts: "2024-02-04T00:00:00Z"}
    - {big: null, dbl: -14.5, fl: 0.0, id: 7, k: x1, n: 0, n2: 86, tiny: -1}
    - {big: 3, fl: 0.0, id: 2, k: "-3", n: 0, n2: 55, tiny: 0, ts: "2024-03-26T00:00:00Z"}
    - {dbl: 77.75, fl: 0.0, id: 3, k: x1, n: 0, n2: 86, tiny: null, ts: "2024-02-21T00:00:00Z"}
    - {big: -1, fl: 0.0, id: 4, k: "-3", n: 2, n2: 7, ts: "2024-03-09T00:00:00Z"}
    - {big: -1, dbl: 77.75, fl: 1.0, id: 5, k: "-3", n2: -52, ts: null}
  u:
    settings: {max_result_window: 4}
    mappings:
      properties:
        big: {type: long}
        dbl: {type: double}
        id: {type: integer}
        k: {type: keyword}
        "n": {type: long}
        n2: {type: integer}
        tiny: {type: byte}
    docs:
    - {dbl: 1.0, id: 1, k: "a*", n: 98, n2: -37}
    - {big: 4, dbl: 1.0, id: 2, n: 4, n2: -37}
    - {big: 4, dbl: 1.0, id: 5, k: "a*", n2: -37, tiny: 3}
    - {big: -3, dbl: -1.0, id: 4, k: "it's", n: 98, n2: 45, tiny: 3}
    - {dbl: 1.0, id: 3, n: -45, n2: 82}
  v:
    mappings:
      properties:
        big: {type: long}
        dbl: {type: double}
        fl: {type: float}
        flag: {type: boolean}
        id: {type: integer}
        items: {properties: {qty: {type: integer}, sku: {type: keyword}}, type: nested}
        k2: {type: keyword}
        "n": {type: integer}
        n2: {type: integer}
        ts: {type: date}
        txt: {type: text}
    docs:
    - {big: -3, dbl: -33.0, fl: -9.5, flag: false, id: 4, items: [{qty: 1, sku: b}], k2: ab, n: 0, n2: 3, ts: "2024-03-01T00:00:01.5Z", txt: abc}
    - {big: 2, dbl: -5.75, fl: 10.25, flag: true, id: 1, items: [{qty: -1, sku: b}], k2: ab, n: 0, n2: 1, ts: "2024-03-01T00:00:01.5Z", txt: b}
    - {big: 2, dbl: 36.25, fl: -9.5, flag: false, id: 3, items: [{qty: 1}], k2: ab, n: 0, n2: 2, ts: "2024-03-01T00:00:01.75Z", txt: c}
    - {big: 2, dbl: null, fl: -9.5, flag: true, id: 2, items: [{qty: -1}], k2: c, n: -1, n2: 1, ts: "2024-03-01T00:00:01Z"}
query: source=t | sort - id | appendcol override=false [ stats stddev_pop(n) as x1 ] | fields n, i*, fl | stats bucket_nullable=false avg(id) as x2 by id, n | sort - id, - n | appendcol override=true [ stats count() as x3 ] | head 3 from 3
finding:
  oracle: error
  symptom: EngineStuck
  message: "fails without pushdown: EngineStuck: the query holds a worker beyond its timeout, until the engine is restarted"
  wrong: without pushdown
  incomplete: true
