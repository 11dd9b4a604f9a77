format: 1
language: ppl
title: A search expression over a subsearch fails with a cast error
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: "| search pow index = [ source = u ]"
finding:
  oracle: error
  symptom: "Error: class Project cannot be cast to class Relation"
  telling: true
  message: "fails with and without pushdown: Error: ClassCastException: class org.opensearch.sql.ast.tree.Project cannot be cast to class org.opensearch.sql.ast.tree.Relation (org.opensearch.sql.ast.tree.Project and org.opensearch.sql.ast.tree.Relation are in unnamed module of loader java.net.URLClassLoader @7baea18b)"
  wrong: with and without pushdown
  culprit: search
