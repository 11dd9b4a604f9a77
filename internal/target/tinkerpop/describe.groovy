// TinkerPop's version, then the class of each optimisation. HugeGraph's authentication wraps the strategies, but not in toList.
[org.apache.tinkerpop.gremlin.util.Gremlin.version()] +
  g.strategies.toList().findAll { it.traversalCategory.simpleName.endsWith('OptimizationStrategy') }.collect { it.class.name }.sort()
