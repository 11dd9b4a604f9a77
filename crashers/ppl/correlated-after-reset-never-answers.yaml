format: 1
language: ppl
title: With pushdown, planning a correlated subsearch after a streamstats with a reset ignores the query timeout
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        dt: {format: strict_date, type: date}
        fl: {type: float}
        id: {type: integer}
        k2: {type: keyword}
        "n": {type: long}
        n2: {type: integer}
        o: {properties: {q: {properties: {z: {type: keyword}}}, x: {type: integer}}}
        small: {type: short}
    docs:
    - {dt: "2024-03-06", fl: 3.0, id: 1, k2: elm, n: 89, small: -1}
query: source=t fl in (3.0, 3.0) | streamstats window=1 global=false reset_after=(id < 1) sum(o.x) as x1 | where json_valid('{"a":"x"}') | where id = fl or n = 89 | stats bucket_nullable=true sum(o.x) as x2, sum(n) as x3 by k2 | where ilike(k2, '%LM%') | eval x4 = min(x3, x3) | eval x7 = cast(x4 as LONG), x2 = [ source=t | where small = -1 | fields small | rename small as x8 | where x8 = x4 | stats max(x8) as x9 ] | fields - x7, x4
finding:
  oracle: error
  symptom: EngineStuck
  message: "fails with pushdown: EngineStuck: the query holds a worker beyond its timeout, until the engine is restarted"
  wrong: with pushdown
  incomplete: true
