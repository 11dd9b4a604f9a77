format: 1
language: ppl
title: The planner loops on a head with an offset after a stats without groups
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        flag: {type: boolean}
        id: {type: integer}
        k: {type: keyword}
        "n": {type: long}
        tk: {fields: {raw: {type: keyword}}, type: text}
        ts: {format: "strict_date_time||epoch_millis", type: date}
    docs:
    - {flag: true, id: 4, n: 1, tk: "(a)", ts: "1970-01-03T00:00:00.000Z"}
    - {flag: true, id: 7, k: a, n: 12, tk: "(a)", ts: "1970-01-03T00:00:00.000Z"}
    - {flag: false, id: 3, k: c, n: -3, tk: "a\\b", ts: "1970-01-02T00:00:00.000Z"}
    - {flag: false, id: 2, k: b, n: -2, tk: "a\\b", ts: "1970-01-01T00:00:00.000Z"}
    - {flag: false, id: 1, n: -3, ts: null}
    - {flag: true, id: 8, k: b, n: -3, tk: "(a)", ts: "1970-01-02T00:00:00.000Z"}
    - {flag: true, id: 5, k: a, n: -2, tk: "(a)", ts: "1970-01-01T00:00:00.000Z"}
    - {flag: true, id: 6, k: b, n: -2, tk: "a%", ts: "1969-12-31T00:00:00.000Z"}
  u:
    mappings:
      properties:
        big: {type: long}
        dbl: {type: double}
        flag: {type: boolean}
        id: {type: integer}
        items: {properties: {qty: {type: integer}, sku: {type: keyword}}, type: nested}
        js: {type: keyword}
        k2: {type: keyword}
        "n": {type: long}
        o: {properties: {q: {properties: {z: {type: keyword}}}, x: {type: integer}}}
        ts: {type: date}
    docs:
    - {big: 2, dbl: 1.5, flag: null, id: 1, items: null, js: "{\"a\":{\"c\":3}}", k2: d, n: -2, o: {q: null}, ts: "2024-03-26T00:00:00Z"}
query: source=u | stats var_pop(n) as x1, avg(n) as x2, max(n) as x3 | head 1 from 1
expect:
  columns: [x1, x2, x3]
  rows: []
finding:
  oracle: error
  symptom: Timeout
  message: "fails with pushdown: Timeout: SQLException: Query planning interrupted in rule: LimitIndexScanRule"
  wrong: with pushdown
  incomplete: true
