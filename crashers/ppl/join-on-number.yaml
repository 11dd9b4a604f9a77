format: 1
language: ppl
title: A join on a number is not refused, and fails to compile
fails_on: [opensearch-3.8]
indexes:
  v:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: "| makeresults | full outer join , where 1 v |"
finding:
  oracle: error
  symptom: "Error: Non-abstract class \"Baz$N\" must implement method \"public abstract boolean Predicate2.apply(Object, Object)\""
  telling: true
  message: "fails with and without pushdown: Error: SQLException: Line 30, Column 144: Non-abstract class \"Baz$2\" must implement method \"public abstract boolean org.apache.calcite.linq4j.function.Predicate2.apply(java.lang.Object, java.lang.Object)\""
  wrong: with and without pushdown
  culprit: join
