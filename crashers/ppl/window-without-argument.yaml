format: 1
language: ppl
same_as: aggregate-without-argument
fails_on: [opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        "@timestamp": {type: keyword}
    docs: []
query: graphlookup u start = 10 edge=m<->l as `@timestamp` | eventstats earliest ( )
finding:
  oracle: error
  symptom: Error
  message: "fails with and without pushdown: Error: NullPointerException"
  wrong: with and without pushdown
  culprit: eventstats
