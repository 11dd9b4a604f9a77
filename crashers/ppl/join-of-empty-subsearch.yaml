format: 1
language: ppl
title: A join fails if its subsearch is simplified to no rows
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        tk: {type: keyword}
    docs: []
  u:
    mappings:
      properties:
        flag: {type: boolean}
        tk: {type: keyword}
    docs: []
query: source=t | join left=l on isnull(l.tk) [ source=u | where nullif(flag, flag) ]
expect:
  columns: [tk, flag, "u.tk"]
  rows: []
finding:
  oracle: error
  symptom: "Error: Cannot invoke \"RelOptTable.getQualifiedName()\" because the return value of \"PlanUtils.findTable(RelNode)\" is null"
  telling: true
  message: "fails with and without pushdown: Error: NullPointerException: Cannot invoke \"org.apache.calcite.plan.RelOptTable.getQualifiedName()\" because the return value of \"org.opensearch.sql.calcite.utils.PlanUtils.findTable(org.apache.calcite.rel.RelNode)\" is null"
  wrong: with and without pushdown
  culprit: join
