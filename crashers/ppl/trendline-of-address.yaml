format: 1
language: ppl
title: trendline of an address is not refused, and trips a planner assertion
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        addr: {type: ip}
    docs: []
query: search source = t | trendline sma ( 10 , `addr` )
finding:
  oracle: error
  symptom: "Error: No assign rules for OTHER defined"
  telling: true
  message: "fails with and without pushdown: Error: AssertionError: No assign rules for OTHER defined"
  wrong: with and without pushdown
  culprit: trendline
