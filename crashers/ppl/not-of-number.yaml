format: 1
language: ppl
title: not of a number is not refused, and fails to compile
fails_on: [opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        items: {properties: {}, type: nested}
    docs: []
query: "| source = u | eval `items` = not .1f |"
finding:
  oracle: error
  symptom: "Error: No applicable constructor/method found for actual parameters \"number\"; candidates are: \"public static Boolean SqlFunctions.not(Boolean)\""
  telling: true
  message: "fails with and without pushdown: Error: SQLException: Line 25, Column 133: No applicable constructor/method found for actual parameters \"double\"; candidates are: \"public static java.lang.Boolean org.apache.calcite.runtime.SqlFunctions.not(java.lang.Boolean)\""
  wrong: with and without pushdown
  culprit: eval
