version: "2"
linters:
  default: standard
  enable: [depguard, errorlint, misspell, nolintlint, unconvert, usestdlibvars, wastedassign]
  settings:
    # The architecture: each layer names what it may import of the module.
    depguard:
      rules:
        leaves:
          files: ["${base-path}/grammar/**", "${base-path}/crashers/**", "${base-path}/internal/engine/**", "!$test"]
          list-mode: lax
          allow: [github.com/fuzzgen/fuzzgen/grammar, github.com/fuzzgen/fuzzgen/internal/engine]
          deny: &module [{pkg: github.com/fuzzgen/fuzzgen, desc: see docs/architecture.md}]
        model:
          files: ["${base-path}/model/*.go", "!$test"]
          list-mode: lax
          deny: *module
        languages:
          files: ["${base-path}/model/*/**", "!$test"]
          list-mode: lax
          allow: [github.com/fuzzgen/fuzzgen/model, github.com/fuzzgen/fuzzgen/grammar]
          deny: *module
        neutral:
          files: ["${base-path}/gen/*.go", "${base-path}/oracle/*.go", "!$test"]
          list-mode: lax
          allow: [github.com/fuzzgen/fuzzgen/model$, github.com/fuzzgen/fuzzgen/grammar]
          deny: *module
        corpus:
          files: ["${base-path}/corpus/*.go", "!$test"]
          list-mode: lax
          allow: [github.com/fuzzgen/fuzzgen/model, github.com/fuzzgen/fuzzgen/oracle]
          deny: *module
        targets:
          files: ["${base-path}/internal/target/*/**", "!$test"]
          list-mode: lax
          allow: [github.com/fuzzgen/fuzzgen/model, github.com/fuzzgen/fuzzgen/internal/target]
          deny: *module
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
