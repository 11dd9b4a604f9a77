format: 1
language: ppl
same_as: mvexpand-loses-members
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        k: {type: keyword}
        o: {properties: {x: {type: integer}}}
    docs: []
query: source=t | eval x3 = split(k, 'a') | mvexpand x3 | join on o.x = x4 [ source=t | fields id | rename id as x4 ]
finding:
  oracle: error
  symptom: "Error: Redeclaration of \"compare(Object o0, Object o1)\" with same signature"
  telling: true
  message: "fails with and without pushdown: Error: SQLException: Line 184, Column 16: Redeclaration of \"compare(Object o0, Object o1)\" with same signature"
  wrong: with and without pushdown
  culprit: join
