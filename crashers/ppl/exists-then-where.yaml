format: 1
language: ppl
title: A filter after a correlated exists crashes code generation
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
        "n": {type: integer}
    docs: []
query: source=t | where exists [ source=t | rename k as x | where x = k ] | where isnull(n)
expect:
  columns: [k, n]
  rows: []
finding:
  oracle: error
  symptom: "Error: Cannot invoke \"RexToLixTranslator$InputGetter.field(BlockBuilder, number, Type)\""
  telling: true
  message: "fails with and without pushdown: Error: NullPointerException: Cannot invoke \"org.apache.calcite.adapter.enumerable.RexToLixTranslator$InputGetter.field(org.apache.calcite.linq4j.tree.BlockBuilder, int, java.lang.reflect.Type)\" because \"getter\" is null"
  wrong: with and without pushdown
  culprit: where
