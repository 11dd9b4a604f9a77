- section: K
  kind: twice
  from: g.V().hasLabel('firm')
  cases:
    "type>=2 & confirm within(1,2,3) & contains(诚信)": .has('type',gte(2)).has('confirmType',within(1,2,3)).has('fname',Text.contains('诚信'))
    "type>=2 & confirm within(1,2,3) & contains(gold)": .has('type',gte(2)).has('confirmType',within(1,2,3)).has('fname',Text.contains('gold'))
    "within(2) single": .has('type',gte(2)).has('confirmType',within(2)).has('fname',Text.contains('gold'))
    "within(1,2,3,4) all": .has('type',gte(2)).has('confirmType',within(1,2,3,4)).has('fname',Text.contains('gold'))
    "within(9) absent": .has('type',gte(2)).has('confirmType',within(9)).has('fname',Text.contains('gold'))
    "type within(1,3,5) + search": .has('type',within(1,3,5)).has('fname',Text.contains('gold'))
    "search only contains(诚信)": .has('fname',Text.contains('诚信'))
    "search only contains(gold)": .has('fname',Text.contains('gold'))
    "range+within no search": .has('type',gte(2)).has('confirmType',within(1,2,3))
    "search+within no range": .has('confirmType',within(1,3)).has('fname',Text.contains('gold'))
    "two ranges": .has('type',between(2,4)).has('confirmType',gte(3))
    "search + range + limit 10 order id": .has('type',gte(2)).has('fname',Text.contains('gold')).order().by(id).limit(10)
- section: K
  kind: stability
  cases:
    "combo x10 distinct-hashes (1 = stable)": g.V().hasLabel('firm').has('type',gte(2)).has('confirmType',within(1,2,3)).has('fname',Text.contains('诚信'))
- section: K
  kind: twice
  prefix: "deal "
  from: g.V('f0000').outE('deal')
  cases:
    "kind within(1,2) amt>=10 contains(gold)": .has('kind',within(1,2)).has('amt',gte(10)).has('note',Text.contains('gold'))
    "kind within(1,2,3) contains(诚信)": .has('kind',within(1,2,3)).has('note',Text.contains('诚信'))
    "amt between(20,60) kind within(3)": .has('amt',between(20,60)).has('kind',within(3))
    "search only": .has('note',Text.contains('gold'))
- section: K
  kind: transaction
  cases:
    "K5": g.V().hasLabel('firm').has('type',gte(2)).has('confirmType',within(1,2,3)).has('fname',Text.contains('gold'))
