format: 1
language: ppl
title: A global, grouped window fails to compile beside an array
same_as: streamstats-beside-object
family:
  traits: [sliding window]
fails_on: [opensearch-3.8]
passes_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        items: {properties: {}, type: nested}
    docs: []
query: source=t | streamstats window=1 count() as x1 by id
expect:
  columns: [id, items, x1]
  rows: []
finding:
  oracle: error
  symptom: "Error: Assignment conversion not possible from type \"List\" to type \"Comparable\""
  telling: true
  message: "fails with and without pushdown: Error: SQLException: Line 225, Column 26: Assignment conversion not possible from type \"java.util.List\" to type \"java.lang.Comparable\""
  wrong: with and without pushdown
  culprit: streamstats
