format: 1
language: ppl
note: The server caches a class for the types of the keys. Once that is broken, every query with such keys fails until a restart.
same_as: window-by-at-name
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        a b: {type: short}
        b: {type: short}
        c: {type: short}
        d: {type: short}
    docs: []
query: source=t | eventstats count() as x by `a b`, b, c, d
finding:
  oracle: error
  symptom: "Error: ; expected"
  telling: true
  message: "fails with and without pushdown: Error: SQLException: Line 3, Column 18: ';' expected instead of 'b'"
  wrong: with and without pushdown
  culprit: eventstats
  flaky: true
