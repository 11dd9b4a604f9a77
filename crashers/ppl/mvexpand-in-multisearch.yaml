format: 1
language: ppl
same_as: mvexpand-loses-members
family:
  traits: [mvexpand command, object in the mapping]
  any_symptom: true
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        o: {properties: {q: {properties: {z: {type: keyword}}}, x: {type: integer}}}
    docs: []
query: multisearch [ source=t ] [ source=t | eval x4 = split(o.q.z, 'a') | mvexpand x4 | fields o.x ]
finding:
  oracle: error
  symptom: "Error: Unable to process column '…'"
  telling: true
  message: "fails with and without pushdown: Error: IllegalArgumentException: Unable to process column 'o.x' due to incompatible types: 'INTEGER' and 'ANY'"
  wrong: with and without pushdown
  culprit: multisearch
