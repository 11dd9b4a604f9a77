- section: L
  rest: 10000
  from: g.V().hasLabel('person')
  cases:
    "age>=30 full": .has('age',gte(30))
    "age<=25 full": .has('age',lte(25))
    "age between(40,50) full": .has('age',between(40,50))
    "score>=50.0 full": .has('score',gte(50.0))
    "ts>=2018 full": .has('ts',gte(datetime('2018-01-01')))
    "age=32 exact (ties)": .has('age',32)
- section: L
  rest: 0
  each: ["1", "2", "10", "100", "1000"]
  cases:
    "age>=30 limit $ (REST)": g.V().hasLabel('person').has('age',gte(30)).limit($)
- section: L
  each: ["1", "2", "10", "100", "1000"]
  cases:
    "g.V age>=30 limit $": g.V().hasLabel('person').has('age',gte(30)).limit($)
- section: L
  from: g.V().hasLabel('person')
  cases:
    "g.V ts>=2013 limit 2 (#3140 example)": .has('ts',gte(datetime('2013-01-01'))).limit(2)
    "g.V score>80 limit 20": .has('score',gt(80.0)).limit(20)
    "age>=30 gremlin full": .has('age',gte(30))
- section: L
  each: ["0,400", "400,800", "800,1200", "1200,1600", "1600,2000", "2000,2400", "2400,2800"]
  cases:
    "range($)": g.V().hasLabel('person').has('age',gte(30)).range($)
- section: L
  from: g.V().hasLabel('person').has('age',gte(30))
  cases:
    "union of range tiles": .range(0,400) + .range(400,800) + .range(800,1200) + .range(1200,1600) + .range(1600,2000) + .range(2000,2400) + .range(2400,2800)
    "range(0,10) + range(10,20) (disjoint?)": .range(0,10) + .range(10,20)
- section: L
  paged: rest
  each: ["1", "7", "50", "100", "333", "500", "1000"]
  cases:
    "age>=30 paged size=$": g.V().hasLabel('person').has('age',gte(30))
- section: L
  paged: rest
  each: ["100", "500"]
  cases:
    "score>=50 paged size=$": g.V().hasLabel('person').has('score',gte(50.0))
    "ts>=2018 paged size=$": g.V().hasLabel('person').has('ts',gte(datetime('2018-01-01')))
- section: L
  paged: rest
  each: ["7"]
  cases:
    "age=32 ties paged size=$": g.V().hasLabel('person').has('age',32)
- section: L
  prefix: "age>=30 order by "
  from: g.V().hasLabel('person').has('age',gte(30)).order()
  cases:
    "age,id limit 5 (tie group)": .by('age').by(id).limit(5)
    "age,id limit 50": .by('age').by(id).limit(50)
    "age desc,id limit 50": .by('age',desc).by(id).limit(50)
