# The steps and predicates of TinkerPop 3.5 to 3.8 that are not written in Go.
steps:
  traversalSourceSpawnMethod_addE: {skip: writes to the graph}
  traversalSourceSpawnMethod_addV: {skip: writes to the graph}
  traversalSourceSpawnMethod_mergeE: {skip: writes to the graph}
  traversalSourceSpawnMethod_mergeV: {skip: writes to the graph}
  traversalMethod_addE: {skip: writes to the graph}
  traversalMethod_addV: {skip: writes to the graph}
  traversalMethod_mergeE: {skip: writes to the graph}
  traversalMethod_mergeV: {skip: writes to the graph}
  traversalMethod_drop: {skip: writes to the graph}
  traversalMethod_property: {skip: writes to the graph}
  traversalSourceSpawnMethod_io: {skip: reads or writes a file}
  traversalMethod_read: {skip: reads or writes a file}
  traversalMethod_write: {skip: reads or writes a file}
  traversalSourceSpawnMethod_call: {skip: runs a provider's service}
  traversalMethod_call: {skip: runs a provider's service}
  traversalMethod_connectedComponent: {skip: needs a graph computer}
  traversalMethod_pageRank: {skip: needs a graph computer}
  traversalMethod_peerPressure: {skip: needs a graph computer}
  traversalMethod_shortestPath: {skip: needs a graph computer}
  traversalMethod_with: {skip: "sets options, mostly of steps that are skipped"}
  traversalMethod_profile: {skip: gives timings}
  traversalMethod_timeLimit: {skip: depends on the clock}
  traversalMethod_fail: {skip: raises an error by design}
  traversalMethod_subgraph: {skip: gives a graph that no protocol returns}
  traversalMethod_sack: {skip: needs withSack() on the source}
  traversalMethod_cap: {skip: needs the name of an earlier side effect}
  traversalMethod_from: {skip: needs an earlier label or a step that writes}
  traversalSourceSpawnMethod_union: {skip: is generated only after a source}
  traversalPredicate_negate: {skip: is read and generated as P.not()}

  traversalSourceSpawnMethod_inject: {start: true, template: "inject({int:-2..5}, {int:-2..5})", output: int}
  traversalMethod_inject: {template: "inject({int:-2..5})", input: [int]}
  traversalMethod_E: {since: "3.7", template: "E()", input: [vertex]}
  traversalMethod_to: {template: "to(Direction.{choice:OUT|IN|BOTH})", input: [vertex], output: vertex}
  traversalMethod_toE: {template: "toE(Direction.{choice:OUT|IN|BOTH}, {label:edge})", input: [vertex], output: edge}
  traversalMethod_toV: {template: "toV(Direction.{choice:OUT|IN|BOTH})", input: [edge], output: vertex}
  traversalMethod_element: {since: "3.6", template: "element()", input: [property], output: other, rows: keep}
  traversalMethod_branch: {template: "branch(__.label()).option({label:vertex}, __.out())", input: [vertex]}
  traversalMethod_match: {template: "match(__.as('m').{choice:out|in}().as('n'))", input: [vertex], output: other}

  traversalMethod_valueMap: {template: "valueMap({fields})", input: [element], output: other, rows: keep}
  traversalMethod_elementMap: {template: "elementMap({fields})", input: [element], output: other, rows: keep}
  traversalMethod_propertyMap: {template: "propertyMap({fields})", input: [element], output: other, rows: keep}
  traversalMethod_tree: {template: "tree()", input: [element], output: other, result: free}

  traversalMethod_aggregate: {template: "aggregate({name})", rows: keep}
  traversalMethod_store: {template: "store({name})", rows: keep, requires: {not: {since: "3.8"}}}
  traversalMethod_coin: {template: "coin({choice:1.0d|0.0d})", rows: filter}
  traversalMethod_discard: {since: "3.8", template: "discard()", rows: filter}
  traversalMethod_none:
    rows: filter
    forms:
      - {since: "3.7", template: "none()", requires: {not: {since: "3.8"}}}
      - {since: "3.8", template: "none({predicate})", input: [list]}

  traversalMethod_math: {template: "math('_ {choice:+|-|*} {int}')", input: [number], output: double, rows: keep}
  traversalMethod_asNumber: {since: "3.8", template: "asNumber()", input: [number], rows: keep}
  traversalMethod_asBool: {since: "3.8", template: "asBool()", input: [number, boolean], output: boolean, rows: keep}
  traversalMethod_asString: {since: "3.7", template: "asString()", input: [number, string, boolean], output: string, rows: keep}
  traversalMethod_format: {since: "3.7", template: "format('<%{{_}}>')", input: [string], rows: keep}

  traversalMethod_concat: {since: "3.7", template: "concat({value:string})", input: [string], rows: keep}
  traversalMethod_toLower: {since: "3.7", template: "toLower()", input: [string], rows: keep}
  traversalMethod_toUpper: {since: "3.7", template: "toUpper()", input: [string], rows: keep}
  traversalMethod_trim: {since: "3.7", template: "trim()", input: [string], rows: keep}
  traversalMethod_lTrim: {since: "3.7", template: "lTrim()", input: [string], rows: keep}
  traversalMethod_rTrim: {since: "3.7", template: "rTrim()", input: [string], rows: keep}
  traversalMethod_reverse: {since: "3.7", template: "reverse()", input: [string], rows: keep}
  traversalMethod_replace: {since: "3.7", template: "replace('a', {value:string})", input: [string], rows: keep}
  traversalMethod_substring: {since: "3.7", template: "substring({int:-2..3})", input: [string], rows: keep}
  traversalMethod_length: {since: "3.7", template: "length()", input: [string], output: int, rows: keep}
  traversalMethod_split: {since: "3.7", template: "split('{choice:a|b}')", input: [string], output: other, rows: keep}

  traversalMethod_asDate: {since: "3.7", template: "asDate()", input: [date, int], output: other, rows: keep}
  traversalMethod_dateAdd: {since: "3.7", template: "dateAdd(DT.{choice:second|minute|hour|day}, {int:-2..5})", input: [date], output: other, rows: keep}
  traversalMethod_dateDiff: {since: "3.7", template: "dateDiff({value:date})", input: [date], output: long, rows: keep}

  traversalMethod_index: {template: "index()", input: [list], output: other, rows: keep, result: by-order}
  traversalMethod_conjoin: {since: "3.7", template: "conjoin('-')", input: [list], output: other, rows: keep, result: by-order}
  traversalMethod_all: {since: "3.7", template: "all({predicate})", input: [list], rows: filter}
  traversalMethod_any: {since: "3.7", template: "any({predicate})", input: [list], rows: filter}
  traversalMethod_combine: {since: "3.7", template: "combine([{value}, {value}])", input: [list], output: other, rows: keep}
  traversalMethod_difference: {since: "3.7", template: "difference([{value}, {value}])", input: [list], output: other, rows: keep}
  traversalMethod_disjunct: {since: "3.7", template: "disjunct([{value}, {value}])", input: [list], output: other, rows: keep}
  traversalMethod_intersect: {since: "3.7", template: "intersect([{value}, {value}])", input: [list], output: other, rows: keep}
  traversalMethod_merge: {since: "3.7", template: "merge([{value}, {value}])", input: [list], output: other, rows: keep}
  traversalMethod_product: {since: "3.7", template: "product([{value}, {value}])", input: [list], output: other, rows: keep}

  traversalPredicate_regex: {since: "3.6", template: "regex('{choice:^a|b$|[a-c]+}')", input: [string]}
  traversalPredicate_notRegex: {since: "3.6", template: "notRegex('{choice:^a|b$|[a-c]+}')", input: [string]}
  traversalPredicate_typeOf: {since: "3.8", template: "typeOf('{choice:String|Integer|Long|Double}')"}
