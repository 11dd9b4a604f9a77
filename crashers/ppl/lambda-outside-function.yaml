format: 1
language: ppl
title: A lambda outside a function that takes one fails inside the planner
fails_on: [opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        items: {properties: {qty: {type: integer}}, type: nested}
    docs: []
query: source = u | fillnull value = extract ( day_hour from `items.qty` -> .31 )
finding:
  oracle: error
  symptom: "Error: Fail to prepare lambda context"
  telling: true
  message: "fails with and without pushdown: Error: RuntimeException: Fail to prepare lambda context"
  wrong: with and without pushdown
  culprit: fillnull
