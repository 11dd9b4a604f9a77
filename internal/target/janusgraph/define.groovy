import org.janusgraph.core.PropertyKey
import org.janusgraph.core.RelationType
import org.janusgraph.core.schema.Mapping

def graph = g.graph
def wanted = new org.apache.tinkerpop.shaded.jackson.databind.ObjectMapper().readValue(schema, Map)
def manage = { change ->
  def management = graph.openManagement()
  try {
    change(management)
    management.commit()
  } finally {
    if (management.open) management.rollback()
  }
}

// There are no elements, so the old schema can go at once, without the stages that retire an index in use.
def removed = []
manage { m ->
  def indexes = m.getGraphIndexes(Vertex).toList() + m.getGraphIndexes(Edge).toList()
  indexes.findAll { it.mixedIndex }.each {
    try {
      m.wrappedTx.txHandle.getIndexTransaction(it.backingIndex).clearStore(it.name())
    } catch (Exception ignored) {
      // Lucene cannot delete a store. It stays behind, and nothing refers to it.
    }
  }
  def types = m.getRelationTypes(RelationType).toList()
  def elements = indexes + types.collectMany { m.getRelationIndexes(it).toList() }
  def vertices = elements.collect { m.getSchemaVertex(it) } + types + m.vertexLabels.toList()
  removed = vertices.collect { it.longId() }
  vertices.each { it.remove() }
}
removed.each { graph.schemaCache.expireSchemaElement(it) }

def backend = graph.backend.indexInformation.keySet().find()
manage { m ->
  wanted.Keys.each { m.makePropertyKey(it.Name).dataType(Class.forName(it.Class)).make() }
  wanted.VertexLabels.each { m.makeVertexLabel(it).make() }
  wanted.EdgeLabels.each { label ->
    def made = m.makeEdgeLabel(label.Name).make()
    if (label.SortKeys) m.buildEdgeIndex(made, 'sorted', Direction.BOTH, Order.asc, label.SortKeys.collect { m.getPropertyKey(it) } as PropertyKey[])
  }
  wanted.Indexes.findAll { it.Composite || backend }.each { index ->
    // A name that was used before could bring back that index's documents.
    def builder = m.buildIndex('fuzzgen' + UUID.randomUUID().toString().replace('-', ''), index.OnEdges ? Edge : Vertex)
    index.Keys.collect { m.getPropertyKey(it) }.each { key ->
      if (index.Composite || key.dataType() != String) builder.addKey(key)
      else builder.addKey(key, (index.Text ? Mapping.TEXT : Mapping.STRING).asParameter())
    }
    if (index.Label) builder.indexOnly(index.OnEdges ? m.getEdgeLabel(index.Label) : m.getVertexLabel(index.Label))
    if (index.Composite) builder.buildCompositeIndex() else builder.buildMixedIndex(backend)
  }
}
[]
