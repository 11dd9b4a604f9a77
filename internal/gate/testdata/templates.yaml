# Commands that fuzzgen has in Go, declared again in YAML alone. They change the fields or push down.
commands:
  rareTopCommand:
    fields: {only: [$k], add: {$name: long}}
    # Which of the values with equal counts come first is free.
    result: count
    forms:
      - template: "{choice:top|rare} {int} countfield='{name}' {k=field:keyword|int}"
      - template: "{choice:top|rare} {int} usenull=false countfield='{name}' {k=field:keyword}"
        since: "3.4"
        requires: {indexed: [$k], only_after: []}
        # The planner ranks in memory when it finds that cheaper.
        pushes: [AGGREGATION, {may: RARE_TOP}, {may: FILTER}]

  dedupCommand:
    forms:
      - template: "dedup {k=field:keyword|int} | fields {$k}"
        fields: {only: [$k]}
        pushes:
          - {may: AGGREGATION}
          - {may: FILTER}
          - {may: SCRIPT}
          - {token: AGGREGATION, when: {since: "3.4", types: {$k: [keyword]}, indexed: [$k], only_after: []}}
      - template: "dedup {int:1..3} {k=field:keyword|int}"
        fields: keep
        rows: filter
        result: count

  addtotalsCommand:
    since: "3.5"
    template: "addtotals {field:double} fieldname='{name}'"
    fields: {add: {$name: double}}
    rows: keep
    order: keep

  mvcombineCommand:
    since: "3.5"
    # The values are gathered in any order, so only the key is kept.
    template: "fields {k=field:keyword}, {v=field:int} | mvcombine {$v} | fields {$k}"
    fields: {only: [$k]}

  transposeCommand:
    since: "3.5"
    template: "fields {field:keyword|int} | transpose 2"
    fields: {only: [], add: {column: string, row 1: string, row 2: string}}
    result: by-order

  xyseriesCommand:
    since: "3.8"
    template: "stats count() as {n=name} by {x=field:int}, {y=field:keyword} | xyseries {$x} {$y} in ('a', 'b') {$n}"
    fields: unknown
