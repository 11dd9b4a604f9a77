format: 1
language: ppl
same_as: sort-nanos-never-answers
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        js: {type: keyword}
        k2: {type: keyword}
        "n": {type: integer}
        ts: {type: date_nanos}
    docs:
    - {id: 2, n: 0, ts: "2024-01-02T00:00:00Z"}
    - {id: 7, js: "{\"b\":\"y\"}", k2: d, n: 0, ts: "2024-01-02T00:00:00Z"}
    - {id: 5, js: "{\"a\":null}", k2: d, n: 1}
    - {id: 10, k2: a, n: 1, ts: "2024-01-02T00:00:00Z"}
    - {id: 6, js: "{\"b\":\"y\"}", k2: null, n: 1, ts: "2024-01-02T18:00:00Z"}
    - {id: 3, k2: a, n: 1, ts: "2024-01-02T18:00:00Z"}
    - {id: 11, k2: a, n: 0, ts: "2024-01-02T00:00:00Z"}
    - {id: 4, js: null, k2: d, n: -1, ts: null}
    - {id: 8, js: "{\"a\":{\"c\":3}}", k2: null, n: 0, ts: null}
    - {id: 12, js: "{\"b\":\"y\"}", n: 0, ts: null}
    - {id: 1, n: 4, ts: null}
    - {id: 9, js: null, n: 0, ts: "2024-01-02T00:00:00Z"}
query: source=t | sort ts | head 2
finding:
  oracle: error
  symptom: EngineStuck
  message: "fails with pushdown: EngineStuck: the query holds a worker beyond its timeout, until the engine is restarted"
  wrong: with pushdown
  culprit: head
