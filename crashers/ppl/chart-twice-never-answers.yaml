format: 1
language: ppl
title: Without pushdown, planning two charts after filters ignores the query timeout
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        dbl: {type: double}
        id: {type: integer}
        k: {type: keyword}
        "n": {type: integer}
        ref: {path: k, type: alias}
    docs:
    - {dbl: 0.25, id: 3, k: redo, n: 0}
    - {dbl: -0.75, id: 1, k: redo, n: 1}
    - {dbl: 1.0, id: 6, k: redo}
    - {dbl: -0.25, id: 7, k: redo, n: 3}
    - {dbl: -0.25, id: 4, k: redo, n: 0}
    - {dbl: 0.25, id: 2, k: redo, n: 0}
    - {dbl: -0.25, id: 5, k: redo, n: 0}
query: source=t n > 0 | where -0.5 >= dbl or dbl > -0.25 | where like(ref, '%D%') | chart avg(n) as x1 over n | chart limit=50 useother=false avg(x1) as x2 over x1 by n
finding:
  oracle: error
  symptom: EngineStuck
  message: "fails without pushdown: EngineStuck: the query holds a worker beyond its timeout, until the engine is restarted"
  wrong: without pushdown
  incomplete: true
