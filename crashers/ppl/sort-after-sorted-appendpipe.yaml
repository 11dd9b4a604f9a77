format: 1
language: ppl
title: A sort after an appendpipe that sorts a copied field fails with a cast error
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  s:
    mappings:
      properties:
        x1: {type: integer}
        x2: {type: integer}
    docs: []
query: source=s | appendpipe [ sort x1 | eval x3 = x2 ] | sort x2
expect:
  columns: [x1, x2, x3]
  rows: []
finding:
  oracle: error
  symptom: "Error: class RelCompositeTrait cannot be cast to class RelCollation"
  telling: true
  message: "fails with and without pushdown: Error: ClassCastException: class org.apache.calcite.plan.RelCompositeTrait cannot be cast to class org.apache.calcite.rel.RelCollation (org.apache.calcite.plan.RelCompositeTrait and org.apache.calcite.rel.RelCollation are in unnamed module of loader java.net.URLClassLoader @3bd08435)"
  wrong: with and without pushdown
  culprit: sort
