host: 127.0.0.1
port: {{.Port.gremlin}}
channelizer: org.apache.tinkerpop.gremlin.server.channel.WsAndHttpChannelizer
evaluationTimeout: 30000
maxContentLength: 16777216
resultIterationBatchSize: 1024
gremlinPool: 8
graphs: {}
scriptEngines:
  gremlin-groovy:
    plugins:
      org.apache.hugegraph.plugin.HugeGraphGremlinPlugin: {}
      org.apache.tinkerpop.gremlin.server.jsr223.GremlinServerGremlinPlugin: {}
      org.apache.tinkerpop.gremlin.jsr223.ImportGremlinPlugin:
        classImports:
          - org.apache.hugegraph.traversal.optimize.ConditionP
          - org.apache.hugegraph.traversal.optimize.Text
          - org.apache.hugegraph.traversal.optimize.TraversalUtil
      org.apache.tinkerpop.gremlin.jsr223.ScriptFileGremlinPlugin: {files: [start.groovy]}
serializers:
  - className: org.apache.tinkerpop.gremlin.driver.ser.GraphBinaryMessageSerializerV1
    config: {ioRegistries: [org.apache.hugegraph.io.HugeGraphIoRegistry]}
  - className: org.apache.tinkerpop.gremlin.driver.ser.GraphSONMessageSerializerV1d0
    config: {ioRegistries: [org.apache.hugegraph.io.HugeGraphIoRegistry]}
  - className: org.apache.tinkerpop.gremlin.driver.ser.GraphSONMessageSerializerV3d0
    config: {ioRegistries: [org.apache.hugegraph.io.HugeGraphIoRegistry]}
