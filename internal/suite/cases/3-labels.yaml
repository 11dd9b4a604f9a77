- section: J
  cases:
    "outE flow asset=ETC": g.V('a').outE('flow').has('asset','ETC')
    "outE(flow,dummy1) asset=ETC": g.V('a').outE('flow','dummy1').has('asset','ETC')
- section: J
  prefix: "outE "
  from: g.V('a').outE()
  cases:
    "within(flow,dummy2) ETC epoch>=150": .hasLabel(within('flow','dummy2')).has('asset','ETC').has('epoch',gte(150))
    "within(dummy1,dummy2,dummy3) epoch between(10,20)": .hasLabel(within('dummy1','dummy2','dummy3')).has('epoch',between(10,20))
    "within(dummy1,dummy3) asset=BTC": .hasLabel(within('dummy1','dummy3')).has('asset','BTC')
    "neq(flow)": .hasLabel(neq('flow'))
    "without(flow,dummy1)": .hasLabel(without('flow','dummy1'))
    "neq(flow) asset=ETC": .hasLabel(neq('flow')).has('asset','ETC')
    "asset=ETC then neq(dummy3)": .has('asset','ETC').hasLabel(neq('dummy3'))
    "neq(flow) neq(dummy1) (double negative)": .hasLabel(neq('flow')).hasLabel(neq('dummy1'))
    "without(flow) epoch>=30": .hasLabel(without('flow')).has('epoch',gte(30))
    "flow AND dummy1 (conflict -> 0)": .hasLabel('flow').hasLabel('dummy1')
    "flow AND within(dummy1,dummy2) (conflict)": .hasLabel('flow').hasLabel(within('dummy1','dummy2'))
    "flow AND dummy1 + asset=ETC": .hasLabel('flow').hasLabel('dummy1').has('asset','ETC')
    "within(flow,dummy1) AND within(dummy1,dummy2) (=dummy1)": .hasLabel(within('flow','dummy1')).hasLabel(within('dummy1','dummy2'))
    "or(dummy1, epoch=100)": .or(hasLabel('dummy1'),has('epoch',100))
    "or(neq(flow), asset=BTC)": .or(hasLabel(neq('flow')),has('asset','BTC'))
    "and(neq(flow), asset=ETC)": .and(hasLabel(neq('flow')),has('asset','ETC'))
    "not(hasLabel(flow))": .not(hasLabel('flow'))
    "neq(flow) barrier asset=ETC": .hasLabel(neq('flow')).barrier().has('asset','ETC')
    "neq(flow) sideEffect asset=ETC": .hasLabel(neq('flow')).sideEffect(identity()).has('asset','ETC')
    "asset=ETC barrier neq(flow)": .has('asset','ETC').barrier().hasLabel(neq('flow'))
- section: J
  prefix: "inE "
  from: g.V('b').inE()
  cases:
    "neq(flow) asset=ETC": .hasLabel(neq('flow')).has('asset','ETC')
    "within(flow_n,flow_p) ETC epoch>=150": .hasLabel(within('flow_n','flow_p')).has('asset','ETC').has('epoch',gte(150))
    "without(flow,dummy1,dummy2,dummy3)": .hasLabel(without('flow','dummy1','dummy2','dummy3'))
    "all labels epoch=100": .has('epoch',100)
- section: J
  prefix: "V "
  from: g.V()
  cases:
    "neq(person) age>=30": .hasLabel(neq('person')).has('age',gte(30))
    "age>=30 neq(robot)": .has('age',gte(30)).hasLabel(neq('robot'))
    "within(person,robot) age between(30,40)": .hasLabel(within('person','robot')).has('age',between(30,40))
    "person AND robot (conflict)": .hasLabel('person').hasLabel('robot')
    "or(robot, age=32)": .or(hasLabel('robot'),has('age',32))
    "neq(person) neq(robot) age>=30 (double negative)": .hasLabel(neq('person')).hasLabel(neq('robot')).has('age',gte(30))
    "age>=30 without(person,robot)": .has('age',gte(30)).hasLabel(without('person','robot'))
    "without(person) age>=60 barrier": .hasLabel(without('person')).barrier().has('age',gte(60))
    "age>=60 neq(person) limit 20 order id": .has('age',gte(60)).hasLabel(neq('person')).order().by(id).limit(20)
