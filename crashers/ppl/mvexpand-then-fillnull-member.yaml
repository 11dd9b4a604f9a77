format: 1
language: ppl
same_as: mvexpand-loses-members
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        o: {properties: {x: {type: integer}}}
    docs: []
query: source=t | eval x1 = array(id) | mvexpand x1 | fillnull with 1 in o.x
expect:
  columns: [id, o, x1]
  rows: []
finding:
  oracle: error
  symptom: "Error: fillnull failed: replacement value type INTEGER is not compatible with field '…' (type: ANY). The replacement value type must match the field type."
  telling: true
  message: "fails with and without pushdown: Error: SemanticCheckException: fillnull failed: replacement value type INTEGER is not compatible with field 'o.x' (type: ANY). The replacement value type must match the field type."
  wrong: with and without pushdown
  culprit: fillnull
