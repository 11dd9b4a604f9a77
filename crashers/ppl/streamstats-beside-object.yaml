format: 1
language: ppl
title: A global, grouped window fails to compile beside an object
family:
  traits: [sliding window]
fails_on: [opensearch-3.8]
passes_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
        o: {properties: {}}
    docs: []
query: source=t | streamstats window=1 count() as c by n
expect:
  columns: [n, o, c]
  rows: []
finding:
  oracle: error
  symptom: "Error: Assignment conversion not possible from type \"Map\" to type \"Comparable\""
  telling: true
  message: "fails with and without pushdown: Error: SQLException: Line 226, Column 25: Assignment conversion not possible from type \"java.util.Map\" to type \"java.lang.Comparable\""
  wrong: with and without pushdown
  culprit: streamstats
