format: 1
language: ppl
title: graphLookup from an interval fails with a cast error
fails_on: [opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        items: {properties: {sku: {type: keyword}}, type: nested}
    docs: []
query: "| graphlookup u start = interval 4.5f millisecond edge=*- -->f-8 as `items.sku`"
finding:
  oracle: error
  symptom: "Error: class Interval cannot be cast to class Literal"
  telling: true
  message: "fails with and without pushdown: Error: ClassCastException: class org.opensearch.sql.ast.expression.Interval cannot be cast to class org.opensearch.sql.ast.expression.Literal (org.opensearch.sql.ast.expression.Interval and org.opensearch.sql.ast.expression.Literal are in unnamed module of loader java.net.URLClassLoader @7baea18b)"
  wrong: with and without pushdown
  culprit: graphlookup
