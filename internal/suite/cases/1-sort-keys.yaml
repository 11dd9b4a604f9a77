- section: S
  prefix: "REST "
  rest: 5000
  from: g.V('a').outE('flow')
  cases:
    "a outE flow, no condition": ""
    "asset=ETC & epoch=100 (full equality -> IdPrefixQuery)": .has('asset','ETC').has('epoch',100)
    "asset=ETC & epoch=Long.MAX (full equality)": .has('asset','ETC').has('epoch',9223372036854775807L)
    "epoch=100 only (not a prefix -> in-memory filter)": .has('epoch',100)
    "cnt=7 only (plain property, in-memory)": .has('cnt',7)
    "asset='ETC'": .has('asset','ETC')
    "asset='ET' (must NOT swallow ETC*)": .has('asset','ET')
    "asset='ETCX'": .has('asset','ETCX')
    "asset='etc' (case-sensitive)": .has('asset','etc')
    "asset='Etc'": .has('asset','Etc')
    "asset='ETC ' (trailing space)": .has('asset','ETC ')
    "asset='ETC!X' (separator char inside value)": .has('asset','ETC!X')
    "asset='BTC'": .has('asset','BTC')
    "asset='ÉTC' (2-byte UTF-8)": .has('asset','ÉTC')
    "asset='～' (U+FF5E, 3-byte UTF-8, high UTF-16 unit)": .has('asset','～')
    "asset='😀' (U+1F600, surrogate pair)": .has('asset','😀')
    "asset='XYZ' (no such prefix)": .has('asset','XYZ')
- section: S
  prefix: "REST asset=ETC & "
  rest: 5000
  from: g.V('a').outE('flow').has('asset','ETC')
  cases:
    "epoch>=150": .has('epoch',gte(150))
    "epoch<0 (negative encoding)": .has('epoch',lt(0))
    "epoch<=0": .has('epoch',lte(0))
    "epoch>=0": .has('epoch',gte(0))
    "63<=epoch<=64 (1/2-digit edge)": .has('epoch',between(63,65))
    "4095<=epoch<=4096 (2/3-digit edge)": .has('epoch',between(4095,4097))
    "epoch>=4096 (4096 + Long.MAX)": .has('epoch',gte(4096))
    "epoch between(100,200) [gte,lt)": .has('epoch',between(100,200))
    "epoch inside(100,200) (gt,lt)": .has('epoch',inside(100,200))
    "1000<=epoch<2000 (bulk, >1 gRPC batch)": .has('epoch',between(1000,2000))
    "3000<=epoch<4000 (empty range)": .has('epoch',between(3000,4000))
- section: S
  prefix: "REST "
  rest: 5000
  from: g.V('a').outE('flow')
  cases:
    "asset>=ETC": .has('asset',gte('ETC'))
    "asset>=ETC & asset<ETC!": .has('asset',between('ETC','ETC!'))
    "asset>=ÉTC (UTF-8 byte order)": .has('asset',gte('ÉTC'))
    "asset>=～ (UTF-8 vs UTF-16 order)": .has('asset',gte('～'))
- section: S
  prefix: "GRMLN "
  each: ["gte('ETC')", "between('ETC','ETC!')", "gte('ÉTC')", "gte('～')"]
  cases:
    "g.V('a').outE('flow').has('asset',$)": g.V('a').outE('flow').has('asset',$)
- section: S
  prefix: "REST "
  rest: 5000
  cases:
    "asset within(ETC,BTC) & epoch=100": g.V('a').outE('flow').has('asset',within('ETC','BTC')).has('epoch',100)
    "asset within(ET,ETCX) (prefix list)": g.V('a').outE('flow').has('asset',within('ET','ETCX'))
    "asset=ETC & epoch>=1000 & cnt=5": g.V('a').outE('flow').has('asset','ETC').has('epoch',gte(1000)).has('cnt',5)
    "b inE flow asset=ETC": g.V('b').inE('flow').has('asset','ETC')
    "b inE flow asset=ETC & epoch>=150": g.V('b').inE('flow').has('asset','ETC').has('epoch',gte(150))
- section: S
  prefix: "GRMLN "
  each:
    - bothE('flow').has('asset','ETC')
    - outE('flow').has('asset','ETC').has('epoch',gte(150))
    - outE('flow').has('asset','ETC').has('epoch',between(63,65))
    - outE('flow').has('asset',within('ET','ETCX'))
  cases:
    "g.V('a').$": g.V('a').$
- section: S
  prefix: "GRMLN "
  cases:
    "g.V('a').outE('flow').has('asset','ETC').has('epoch',100) (control)": g.V('a').outE('flow').has('asset','ETC').has('epoch',100)
- section: S
  prefix: "REST "
  rest: 5000
  cases:
    "nnode 7 (CUSTOMIZE_NUMBER) outE flow_n asset=ETC": g.V(7L).outE('flow_n').has('asset','ETC')
    "nnode 7 (CUSTOMIZE_NUMBER) outE flow_n asset=ETC & epoch>=150": g.V(7L).outE('flow_n').has('asset','ETC').has('epoch',gte(150))
    "unode (CUSTOMIZE_UUID) outE flow_u asset=ETC": g.V(UUID('550e8400-e29b-41d4-a716-446655440000')).outE('flow_u').has('asset','ETC')
    "unode (CUSTOMIZE_UUID) outE flow_u asset=ETC & epoch>=150": g.V(UUID('550e8400-e29b-41d4-a716-446655440000')).outE('flow_u').has('asset','ETC').has('epoch',gte(150))
    "pnode alice (PRIMARY_KEY, label id 10) outE flow_p asset=ETC": g.V('alice').outE('flow_p').has('asset','ETC')
    "pnode alice (PRIMARY_KEY, label id 10) outE flow_p asset=ETC & epoch>=150": g.V('alice').outE('flow_p').has('asset','ETC').has('epoch',gte(150))
    "b inE (all labels) asset=ETC & 100<=epoch<=200 (multi-label SUB_LABEL 1/8/9/10)": g.V('b').inE().has('asset','ETC').has('epoch',between(100,201))
- section: S
  paged: rest
  each: ["500"]
  cases:
    "PAGED asset=ETC, page size $": g.V('a').outE('flow').has('asset','ETC')
- section: S
  paged: rest
  each: ["100"]
  cases:
    "PAGED asset=ETC & epoch>=150, page size $": g.V('a').outE('flow').has('asset','ETC').has('epoch',gte(150))
- section: S
  paged: rest
  each: ["333"]
  cases:
    "PAGED asset=ETC & 1000<=epoch<2000, page size $": g.V('a').outE('flow').has('asset','ETC').has('epoch',between(1000,2000))
