format: 1
language: ppl
same_as: chart-without-limit-keeps-type
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        k: {type: keyword}
    docs: []
query: source=t | chart limit=0 count() as x1 over k by id | eval x2 = concat(id)
expect:
  columns: [k, id, x1, x2]
  rows: []
finding:
  oracle: error
  symptom: "Error: Assignment conversion not possible from type \"number\" to type \"String\""
  telling: true
  message: "fails with and without pushdown: Error: CompileException: Line 29, Column 34: Assignment conversion not possible from type \"int\" to type \"java.lang.String\""
  wrong: with and without pushdown
  culprit: eval
