format: 1
language: ppl
title: describe with an alias fails with a cast error
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        dbl: {type: integer}
    docs: []
query: describe u as `dbl`
finding:
  oracle: error
  symptom: "Error: class SubqueryAlias cannot be cast to class Relation"
  telling: true
  message: "fails with and without pushdown: Error: ClassCastException: class org.opensearch.sql.ast.tree.SubqueryAlias cannot be cast to class org.opensearch.sql.ast.tree.Relation (org.opensearch.sql.ast.tree.SubqueryAlias and org.opensearch.sql.ast.tree.Relation are in unnamed module of loader java.net.URLClassLoader @7baea18b)"
  wrong: with and without pushdown
  culprit: describe
