format: 1
language: ppl
title: A search expression after an alias of the source fails with a cast error
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        js: {type: keyword}
    docs: []
query: source=t as js 'a'
expect:
  columns: [js]
  rows: []
finding:
  oracle: error
  symptom: "Error: class SubqueryAlias cannot be cast to class Relation"
  telling: true
  message: "fails with and without pushdown: Error: ClassCastException: class org.opensearch.sql.ast.tree.SubqueryAlias cannot be cast to class org.opensearch.sql.ast.tree.Relation (org.opensearch.sql.ast.tree.SubqueryAlias and org.opensearch.sql.ast.tree.Relation are in unnamed module of loader java.net.URLClassLoader @1e14ed59)"
  wrong: with and without pushdown
  culprit: search
