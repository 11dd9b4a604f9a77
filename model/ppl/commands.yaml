# The commands that a template can say. The others have a Go file each.
commands:
  adCommand: {skip: needs the ML Commons plugin}
  kmeansCommand: {skip: needs the ML Commons plugin}
  mlCommand: {skip: needs the ML Commons plugin}
  showDataSourcesCommand: {skip: "lists external data sources, and reads no index"}

  describeCommand:
    start: true
    template: "describe {source} | fields COLUMN_NAME, TYPE_NAME"
    fields: {only: [], add: {COLUMN_NAME: string, TYPE_NAME: string}}

  makeresultsCommand:
    since: "3.8"
    start: true
    forms:
      - template: "makeresults count={int:1..5} | eval one = 1 | fields one"
        fields: {only: [], add: {one: int}}
      - template: "makeresults format=json data='[{{\"k\":\"a\",\"n\":{int:-3..9}}},{{\"k\":\"b\",\"n\":{int}}}]' | fields k, n"
        fields: {only: [], add: {k: string, n: long}}

  grokCommand:
    pushes: []
    then: open
    rows: keep
    order: keep
    template: "grok {field:string} '%{{{choice:WORD|NUMBER|GREEDYDATA|NOTSPACE}:{name}}}'"
    fields: {add: {$name: string}}

  patternsCommand:
    forms:
      - template: "patterns {field:string} method=simple_pattern new_field='{name}'{choice:| pattern='[a-m]'}"
        pushes: []
        then: open
        rows: keep
        order: keep
        fields: {add: {$name: string}}
      - template: "patterns {field:string} method=simple_pattern mode=aggregation | fields patterns_field, pattern_count"
        fields: {only: [], add: {patterns_field: string, pattern_count: long}}
      - template: "patterns {field:string} method=brain new_field='{name}'"
        rows: keep
        result: by-order
        fields: {add: {$name: string}}

  convertCommand:
    pushes: []
    then: open
    since: "3.6"
    rows: keep
    order: keep
    forms:
      - template: "convert {choice:auto|num|rmunit|rmcomma|memk}({field:string|number}) as {name}"
        fields: {add: {$name: double}}
      - template: "convert {choice:auto|num}({field:string|number})"
        fields: {add: {$field: double}}
      - template: "convert none({field}) as {name}"
        fields: {add: {$name: $field}}

  foreachCommand:
    pushes: []
    then: open
    since: "3.8"
    rows: keep
    order: keep
    forms:
      - template: "foreach {field:double} [ eval <<FIELD>> = <<FIELD>> {choice:+|-} {int} ]"
        fields: {add: {$field: double}}
      - template: "foreach {field:string} [ eval {name} = concat('<<FIELD>>', <<FIELD>>) ]"
        fields: {add: {$name: string}}

  timewrapCommand:
    since: "3.8"
    # Its columns are named after their distance from now.
    template: "timechart timefield={field:timestamp} span=1d count() | timewrap {choice:1day|1week|1month}"
