format: 1
language: ppl
title: expand after a streamstats with a reset crashes the planner
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  s:
    mappings:
      properties:
        x1: {type: integer}
        x2: {type: integer}
    docs: []
query: source=s | streamstats window=2 reset_after=(isnull(x2)) count() as x3 | eval x5 = array(x1) | expand x5
expect:
  columns: [x1, x2, x3, x5]
  rows: []
finding:
  oracle: error
  symptom: "Error: source #N has no target in mapping […]"
  telling: true
  message: "fails with and without pushdown: Error: SQLException: source #2 has no target in mapping [size=6, sourceCount=8, targetCount=6, elements=[0:0, 1:1, 4:2, 5:3, 6:4, 7:5]]"
  wrong: with and without pushdown
  culprit: expand
