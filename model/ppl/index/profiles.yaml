# The fields that a generated index can have. A field takes one of its specs, and
# is present with the given chance. An alias comes after the fields it can point at.
- {name: n, chance: 0.9, specs: [{type: integer}, {type: integer}, {type: integer}, {type: long}]}
- {name: n2, chance: 0.4, specs: [{type: integer}, {type: short}]}
- {name: tiny, chance: 0.2, specs: [{type: byte}]}
- {name: small, chance: 0.2, specs: [{type: short}]}
- {name: big, chance: 0.35, specs: [{type: long}]}
- {name: fl, chance: 0.25, specs: [{type: float}]}
- {name: dbl, chance: 0.5, specs: [{type: double}]}
- {name: rough, chance: 0.06, specs: [{type: half_float}, {type: scaled_float, scaling_factor: 100}]}
- {name: k, chance: 0.9, specs: [{type: keyword}]}
- {name: k2, chance: 0.5, specs: [{type: keyword}, {type: keyword, ignore_above: 256}]}
- {name: js, chance: 0.2, specs: [{type: keyword}]}
- {name: txt, chance: 0.35, specs: [{type: text}, {type: text}, {type: text}, {type: match_only_text}]}
- name: tk
  chance: 0.5
  specs:
    - {type: text, fields: {keyword: {type: keyword}}}
    - {type: text, fields: {keyword: {type: keyword, ignore_above: 256}}}
    - {type: text, fields: {raw: {type: keyword}}}
- {name: flag, chance: 0.35, specs: [{type: boolean}]}
- {name: "@timestamp", chance: 0.35, specs: [{type: date}]}
- name: ts
  chance: 0.6
  specs:
    - {type: date}
    - {type: date}
    - {type: date}
    - {type: date}
    - {type: date_nanos}
    - {type: date, format: epoch_millis}
    - {type: date, format: epoch_second}
    - {type: date, format: "yyyy-MM-dd HH:mm:ss"}
    - {type: date, format: "strict_date_time||epoch_millis"}
- {name: dt, chance: 0.2, specs: [{type: date, format: strict_date}, {type: date, format: yyyy/MM/dd}]}
- {name: tod, chance: 0.1, specs: [{type: date, format: hour_minute_second}]}
- {name: addr, chance: 0.25, specs: [{type: ip}]}
- name: o
  chance: 0.25
  specs:
    - {properties: {x: {type: integer}, p: {type: keyword}}}
    - {properties: {x: {type: integer}, q: {properties: {z: {type: keyword}}}}}
- {name: items, chance: 0.15, specs: [{type: nested, properties: {qty: {type: integer}, sku: {type: keyword}}}]}
- {name: tags, chance: 0.08, specs: [{type: keyword}, {type: integer}]}
- name: ref
  chance: 0.25
  specs: [{type: alias, path: n}, {type: alias, path: k}, {type: alias, path: tk}, {type: alias, path: ts}, {type: alias, path: o.x}]
