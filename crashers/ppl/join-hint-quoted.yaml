format: 1
language: ppl
title: A join hint with a quoted value fails with a null pointer
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        "n": {type: integer}
        ts: {type: date}
    docs: []
query: source = t | join hint.right . n = `id` on `ts` t
finding:
  oracle: error
  symptom: "Error: Cannot invoke \"UnresolvedExpression.toString()\" because the return value of \"EqualTo.getRight()\" is null"
  telling: true
  message: "fails with and without pushdown: Error: NullPointerException: Cannot invoke \"org.opensearch.sql.ast.expression.UnresolvedExpression.toString()\" because the return value of \"org.opensearch.sql.ast.expression.EqualTo.getRight()\" is null"
  wrong: with and without pushdown
  culprit: join
