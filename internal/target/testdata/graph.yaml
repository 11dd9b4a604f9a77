keys: {n: int, s: string, l: long, d: double, f: float, y: byte, ok: boolean, t: date, u: uuid, b: blob, w: int, txt: string}
vertex_labels:
  p: [n, s, l, d, f, y, ok, t, u, b, txt]
  q: {keys: [n], ids: number}
  r: {keys: [n], ids: uuid}
  k: {keys: [s, n], ids: primary_key, primary_keys: [s]}
  a: {keys: [n], ids: automatic}
edge_labels:
  e: {from: p, to: p, keys: [w, s], sort_keys: [s]}
  e2: {from: k, to: a, keys: [w]}
  e3: {from: q, to: r, keys: [w]}
indexes:
- {label: p, keys: [n], type: range}
- {label: p, keys: [s], type: secondary}
- {label: p, keys: [txt], type: search}
- {label: e, keys: [w], type: range}
vertices:
- {id: v1, label: p, properties: {n: 1, s: "a'\"\\${x}\né😀", l: 9223372036854775807, d: -0.0, f: 50.1, y: -3, ok: true, t: "2020-01-02T03:04:05.678Z", u: 123e4567-e89b-12d3-a456-426614174000, b: AQID, txt: hello big world}}
- {id: v2, label: p, properties: {n: 2, s: b}}
- {id: v-3, label: p, properties: {n: 3}}
- {id: v4, label: p, properties: {n: 4}}
- {id: 7, label: q, properties: {n: 7}}
- {id: 123e4567-e89b-12d3-a456-426614174001, label: r}
- {id: k1, label: k, properties: {s: x}}
- {id: a1, label: a}
edges:
- {id: e1, label: e, from: v1, to: v2, properties: {w: 1, s: a}}
- {id: e2, label: e, from: v1, to: v2, properties: {w: 2, s: b}}
- {id: e5, label: e, from: v1, to: v4, properties: {w: 2, s: b}}
- {id: e3, label: e2, from: k1, to: a1}
- {id: e4, label: e3, from: 7, to: 123e4567-e89b-12d3-a456-426614174001}
writes:
- {op: set, id: v2, properties: {n: 20, s: null}}
- {op: set, id: e1, properties: {w: 10}}
- {op: drop, id: v4}
