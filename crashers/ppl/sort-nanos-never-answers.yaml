format: 1
language: ppl
title: A sort on date_nanos never answers if a value is missing, over several shards or with a limit
note: The search itself hangs, and each one costs the SQL plugin a thread of sql_background_io.
fails_on: [opensearch-3.8]
indexes:
  t:
    settings: {number_of_shards: 2}
    mappings:
      properties:
        ts: {type: date_nanos}
    docs:
    - {ts: "2024-01-01T00:00:00Z"}
    - {}
    - {ts: "2024-01-02T00:00:00Z"}
    - {}
query: source=t | sort ts
finding:
  oracle: error
  symptom: EngineStuck
  message: "fails with pushdown: EngineStuck: the query holds a worker beyond its timeout, until the engine is restarted"
  wrong: with pushdown
  culprit: sort
