format: 1
language: ppl
title: A window over several keys fails to compile when a name is no Java identifier
note: The server caches a class for the types of the keys. Once that is broken, every query with such keys fails until a restart.
family:
  traits: [odd name, window]
  any_symptom: true
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "@a": {type: byte}
        b: {type: byte}
        c: {type: byte}
        d: {type: byte}
    docs: []
query: source=t | eventstats count() as x by @a, b, c, d
finding:
  oracle: error
  symptom: "Error: parameter name should be valid java identifier"
  telling: true
  message: "fails with and without pushdown: Error: SQLException: parameter name should be valid java identifier: @a. The first character is invalid."
  wrong: with and without pushdown
  culprit: eventstats
  flaky: true
