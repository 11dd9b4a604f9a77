format: 1
language: ppl
note: The server caches a class for the types of the keys. Once that is broken, every query with such keys fails until a restart.
same_as: window-by-at-name
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        a(): {type: float}
        b: {type: float}
        c: {type: float}
        d: {type: float}
    docs: []
query: source=t | eventstats count() as x by `a()`, b, c, d
finding:
  oracle: error
  symptom: "Error: Expression a field is not an lvalue"
  telling: true
  message: "fails with and without pushdown: Error: SQLException: Line 75, Column 11: Expression \"key.a()\" is not an lvalue"
  wrong: with and without pushdown
  culprit: eventstats
  flaky: true
