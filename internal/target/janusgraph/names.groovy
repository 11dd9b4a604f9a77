def m = g.graph.openManagement()
def names
try {
  def indexes = m.getGraphIndexes(Vertex).toList() + m.getGraphIndexes(Edge).toList()
  def elements = m.getRelationTypes(org.janusgraph.core.RelationType).toList() + m.vertexLabels.toList()
  names = (elements + indexes.findAll { !it.name().startsWith('fuzzgen') }).collect { 'schema element ' + it.name() }
} finally {
  m.rollback()
}
names
