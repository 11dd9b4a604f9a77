format: 1
language: ppl
title: A sample with two indexes
status: fixed
fails_on: [opensearch-3.5]
indexes:
  t:
    settings: {number_of_shards: 2}
    mappings:
      properties:
        d: {type: date}
        k: {type: keyword}
        n: {type: long}
        x: {type: double}
    docs:
    - {d: "2024-03-01", k: "café", n: 9007199254740993, x: 1.5}
    - {k: "no", n: null}
  u:
    mappings:
      properties:
        "on": {type: boolean}
    docs:
    - {"on": true}
query: source=t | sort k | fields k, n
expect:
  columns: [k, n]
  rows:
  - ["café", 9007199254740993]
  - ["no", null]
  ordered: true
  pushes: [SORT]
finding:
  oracle: error
  symptom: "NullPointerException: _"
  telling: true
  incomplete: true
  flaky: true
