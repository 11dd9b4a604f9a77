# Four shards, each with its own OpenSearch as a sidecar. It needs Kubernetes 1.29, the image of
# deploy/Dockerfile, and a ReadWriteMany volume claim named fuzzgen-out. The shards share a
# corpus there, which the next job starts from.
#   kubectl create -f deploy/job.yaml
# Afterwards, in the folder of the seed on that volume:
#   fuzzgen merge shard-* --out merged
apiVersion: batch/v1
kind: Job
metadata:
  generateName: fuzzgen-
spec:
  completionMode: Indexed
  completions: 4
  parallelism: 4
  backoffLimitPerIndex: 0 # a shard with findings fails; it is not run again, and the others go on
  activeDeadlineSeconds: 5400
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext: {runAsNonRoot: true, runAsUser: 1000, fsGroup: 1000}
      initContainers:
        - name: opensearch
          image: opensearchproject/opensearch:3.5.0
          restartPolicy: Always # which makes it a sidecar
          env:
            - {name: discovery.type, value: single-node}
            - {name: network.host, value: 127.0.0.1}
            - {name: DISABLE_INSTALL_DEMO_CONFIG, value: "true"}
            - {name: DISABLE_SECURITY_PLUGIN, value: "true"}
            - {name: OPENSEARCH_JAVA_OPTS, value: -Xms1500m -Xmx1500m}
          resources:
            requests: {cpu: "2", memory: 3Gi}
            limits: {memory: 3Gi}
      containers:
        - name: fuzzgen
          image: fuzzgen
          imagePullPolicy: IfNotPresent
          env:
            - name: JOB_UID # a seed that is fresh, and the same in every shard
              valueFrom:
                fieldRef:
                  fieldPath: metadata.labels['batch.kubernetes.io/controller-uid']
          command: [sh, -c]
          args:
            - |
              SEED=$((0x${JOB_UID%%-*})) SHARD=$((JOB_COMPLETION_INDEX + 1))
              exec fuzzgen sweep --target http://127.0.0.1:9200 --wait 5m --seconds 3600 --seed "$SEED" --shard "$SHARD/4" --out "/out/$SEED/shard-$SHARD" --corpus /out/corpus
          resources:
            requests: {cpu: 500m, memory: 512Mi}
            limits: {memory: 1Gi}
          volumeMounts:
            - {name: out, mountPath: /out}
      volumes:
        - name: out
          persistentVolumeClaim: {claimName: fuzzgen-out}
