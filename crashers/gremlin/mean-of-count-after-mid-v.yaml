format: 1
language: gremlin
same_as: count-after-mid-v
family:
  traits: [count, restart]
  any_symptom: true
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    r: []
  vertices:
  - {id: v1, label: r}
query: g.V().V().count().mean()
expect:
  values: [1.0]
finding:
  oracle: error
  symptom: "ClassCastException: _ cannot be cast to _ at MeanGlobalStep.projectTraverser"
  telling: true
  message: "fails with pushdown: ClassCastException: class org.apache.hugegraph.structure.HugeVertex cannot be cast to class java.lang.Number (org.apache.hugegraph.structure.HugeVertex is in unnamed module of loader 'app'; java.lang.Number is in module java.base of loader 'bootstrap')"
  wrong: with pushdown
  culprit: mean
  cure: HugeCountStepStrategy
  plan: "[HugeCountStep, HugeGraphStep(vertex,[]), MeanGlobalStep]"
  unpushed_plan: "[GraphStep(vertex,[]), GraphStep(vertex,[]), CountGlobalStep, MeanGlobalStep]"
