# A disposable OpenSearch for fuzzgen, reachable from this machine only.
#   docker compose -f deploy/opensearch.compose.yaml up -d
#   fuzzgen sweep --target http://127.0.0.1:9200 --wait 2m
services:
  opensearch:
    image: opensearchproject/opensearch:${OPENSEARCH_VERSION:-3.5.0}
    environment:
      discovery.type: single-node
      cluster.routing.allocation.disk.threshold_enabled: "false"
      DISABLE_INSTALL_DEMO_CONFIG: "true"
      DISABLE_SECURITY_PLUGIN: "true"
      OPENSEARCH_JAVA_OPTS: -Xms1500m -Xmx1500m
    # Every switch of pushdown and every reload waits for the disk.
    tmpfs:
      - /usr/share/opensearch/data:uid=1000,gid=1000
    ports:
      - 127.0.0.1:${OPENSEARCH_PORT:-9200}:9200
