- section: J8
  each: ["skip(0)", "limit(100000)", "range(0,100000)", "aggregate('x')", "coin(1.0)", "dedup()", "order().by(id)", "barrier()", "sideEffect(identity())", "identity()"]
  cases:
    "V age>=60 $ neq(person)": g.V().has('age',gte(60)).$.hasLabel(neq('person'))
- section: J8
  prefix: "V age>=60 "
  from: g.V().has('age',gte(60))
  cases:
    "neq(person)": .hasLabel(neq('person'))
    "limit(5) neq(person) (limit before label, may cut)": .order().by(id).limit(5).hasLabel(neq('person'))
    "skip(10) neq(person) (skip before label)": .order().by(id).skip(10).hasLabel(neq('person'))
    "out() neq(person)": .out().hasLabel(neq('person'))
    "out() where(not(hasLabel(person)))": .out().where(not(hasLabel('person')))
    "neq(person) both() dedup": .hasLabel(neq('person')).both().dedup()
- section: J8
  each: ["limit(100000)", "skip(0)", "range(0,100000)", "aggregate('x')", "coin(1.0)", "barrier()", "dedup()", "order().by(id)"]
  cases:
    "V score>=40 $ neq(person)": g.V().has('score',gte(40)).$.hasLabel(neq('person'))
- section: J8
  prefix: "V score>=40 "
  from: g.V().has('score',gte(40))
  cases:
    "(both labels)": ""
    "neq(person)": .hasLabel(neq('person'))
    "without(person)": .hasLabel(without('person'))
    "age>=30 neq(person)": .has('age',gte(30)).hasLabel(neq('person'))
    "limit neq(person) age>=30": .limit(100000).hasLabel(neq('person')).has('age',gte(30))
    "or(neq(person), cnt=5)": .or(hasLabel(neq('person')),has('cnt',5))
    "not(hasLabel(person))": .not(hasLabel('person'))
    "limit not(hasLabel(person))": .limit(100000).not(hasLabel('person'))
    "where(not(hasLabel(person)))": .where(not(hasLabel('person')))
    "filter(hasLabel(neq(person)))": .filter(hasLabel(neq('person')))
    "limit where(not(hasLabel(person)))": .limit(100000).where(not(hasLabel('person')))
    "where(hasLabel(neq(person)))": .where(hasLabel(neq('person')))
    "choose(hasLabel(person), fail, ok)": .choose(hasLabel('person'),limit(0),identity())
- section: J8
  prefix: "V "
  from: g.V()
  cases:
    "neq(person) score>=40": .hasLabel(neq('person')).has('score',gte(40))
    "robot score>=40 (positive control)": .hasLabel('robot').has('score',gte(40))
    "cnt=5 neq(person) (cnt unindexed everywhere)": .has('cnt',5).hasLabel(neq('person'))
    "cnt=5 limit neq(person)": .has('cnt',5).limit(100000).hasLabel(neq('person'))
    "or(neq(person), score>=49)": .or(hasLabel(neq('person')),has('score',gte(49)))
    "or(score>=49, neq(person))": .or(has('score',gte(49)),hasLabel(neq('person')))
    "age>=30 or(neq(person), cnt=5)": .has('age',gte(30)).or(hasLabel(neq('person')),has('cnt',5))
    "and(score>=40, neq(person))": .and(has('score',gte(40)),hasLabel(neq('person')))
    "or(and(score>=40,neq(person)), age=18)": .or(and(has('score',gte(40)),hasLabel(neq('person'))),has('age',18))
    "not(or(hasLabel(person), age<30)) score>=40": .not(or(hasLabel('person'),has('age',lt(30)))).has('score',gte(40))
    "hasId(p00010) limit(10) neq(robot)": .hasId('p00010').limit(10).hasLabel(neq('robot'))
    "hasId(within(p00010,r0001)) neq(person)": .hasId(within('p00010','r0001')).hasLabel(neq('person'))
    "fname contains(gold) neq(person)": .has('fname',Text.contains('gold')).hasLabel(neq('person'))
    "fname contains(gold) limit neq(person)": .has('fname',Text.contains('gold')).limit(100000).hasLabel(neq('person'))
    "fname contains(gold) aggregate neq(person)": .has('fname',Text.contains('gold')).aggregate('x').hasLabel(neq('person'))
    "fname contains(gold) limit neq(firm) (-> empty)": .has('fname',Text.contains('gold')).limit(100000).hasLabel(neq('firm'))
    "fname contains((gold|silver)) limit neq(person)": .has('fname',Text.contains('(gold|silver)')).limit(100000).hasLabel(neq('person'))
    "fname contains(诚信) limit neq(person)": .has('fname',Text.contains('诚信')).limit(100000).hasLabel(neq('person'))
    "neq(person) fname contains(gold)": .hasLabel(neq('person')).has('fname',Text.contains('gold'))
    "type>=2 contains(gold) limit neq(person)": .has('type',gte(2)).has('fname',Text.contains('gold')).limit(100000).hasLabel(neq('person'))
    "firm contains(gold) (positive control)": .hasLabel('firm').has('fname',Text.contains('gold'))
    "node out() neq(nnode)": .hasLabel('node').out().hasLabel(neq('nnode'))
    "firm type>=2 out(deal) neq(person)": .hasLabel('firm').has('type',gte(2)).out('deal').hasLabel(neq('person'))
    "type>=2 outE(deal) neq(flow) inV": .has('type',gte(2)).outE('deal').hasLabel(neq('flow')).inV()
    "hasKey(age) (control)": .hasKey('age')
    "hasKey(age) neq(person)": .hasKey('age').hasLabel(neq('person'))
    "hasKey(age) limit neq(person)": .hasKey('age').limit(100000).hasLabel(neq('person'))
    "neq(person) hasKey(age)": .hasLabel(neq('person')).hasKey('age')
    "hasKey(score) neq(robot)": .hasKey('score').hasLabel(neq('robot'))
    "hasKey(fname) neq(person)": .hasKey('fname').hasLabel(neq('person'))
    "hasKey(age,score) without(person)": .hasKey('age','score').hasLabel(without('person'))
    "hasKey(nope) neq(person) (-> empty)": .hasKey('nope').hasLabel(neq('person'))
    "hasValue(20) (control)": .hasValue(20)
    "hasValue(20) neq(person)": .hasValue(20).hasLabel(neq('person'))
    "hasValue(20) limit neq(person)": .hasValue(20).limit(100000).hasLabel(neq('person'))
    "hasKey(age) hasValue(20) neq(person)": .hasKey('age').hasValue(20).hasLabel(neq('person'))
    "hasKey(age) age>=60 neq(person)": .hasKey('age').has('age',gte(60)).hasLabel(neq('person'))
    "hasKey(age) where(not(hasLabel(person)))": .hasKey('age').where(not(hasLabel('person')))
    "firm out(deal) hasKey(type) neq(person)": .hasLabel('firm').out('deal').hasKey('type').hasLabel(neq('person'))
    "firm out(deal) hasKey(type) neq(firm) (-> empty)": .hasLabel('firm').out('deal').hasKey('type').hasLabel(neq('firm'))
    "hasId(within(p00010,r0001).and(neq(r0001))) limit neq(robot)": .hasId(within('p00010','r0001').and(neq('r0001'))).limit(10).hasLabel(neq('robot'))
    "hasId(eq(p00010).and(neq(r0001))) limit neq(robot)": .hasId(eq('p00010').and(neq('r0001'))).limit(10).hasLabel(neq('robot'))
    "hasId(within(p00010,r0001).and(neq(r0001))) neq(person) (-> empty)": .hasId(within('p00010','r0001').and(neq('r0001'))).hasLabel(neq('person'))
    "hasId(within(p00010,r0001).or(eq(f0001))) limit neq(person)": .hasId(within('p00010','r0001').or(eq('f0001'))).limit(10).hasLabel(neq('person'))
- section: J8
  cases:
    "mirror: union(V score>=40) neq(person)": g.V('a').union(V().has('score',gte(40))).hasLabel(neq('person'))
    "mirror: flatMap(V score>=40) neq(person)": g.inject(1).flatMap(V().has('score',gte(40))).hasLabel(neq('person'))
    "mirror: union(V score>=40) limit neq(person)": g.V('a').union(V().has('score',gte(40))).limit(100000).hasLabel(neq('person'))
    "mirror: union(V age>=60) neq(person)": g.V('a').union(V().has('age',gte(60))).hasLabel(neq('person'))
    "mirror: repeat(V score>=40).times(1) neq(person)": g.V('a').repeat(V().has('score',gte(40))).times(1).hasLabel(neq('person'))
    "mirror: union(V score>=40) where(not(hasLabel(person)))": g.V('a').union(V().has('score',gte(40))).where(not(hasLabel('person')))
    "V(p00010) neq(robot)": g.V('p00010').hasLabel(neq('robot'))
    "V(p00010) limit(10) neq(robot)": g.V('p00010').limit(10).hasLabel(neq('robot'))
    "V(p00010,r0001) limit(10) neq(person)": g.V('p00010','r0001').limit(10).hasLabel(neq('person'))
    "V(p00010) limit(10) neq(person) (-> empty)": g.V('p00010').limit(10).hasLabel(neq('person'))
    "V(p00010) aggregate neq(robot)": g.V('p00010').aggregate('x').hasLabel(neq('robot'))
    "V(p00010) age>=18 limit neq(robot)": g.V('p00010').has('age',gte(18)).limit(10).hasLabel(neq('robot'))
    "V(p00010,r0001) hasId(within(p00010,r0001)) limit neq(person)": g.V('p00010','r0001').hasId(within('p00010','r0001')).limit(10).hasLabel(neq('person'))
    "E(a->b flow ETC) via outE limit neq(dummy1)": g.V('a').outE('flow').has('asset','ETC').limit(100000).hasLabel(neq('dummy1'))
    "V(a) outE asset=ETC inV neq(person)": g.V('a').outE().has('asset','ETC').inV().hasLabel(neq('person'))
    "V(a) out() neq(person) in() neq(person)": g.V('a').out().hasLabel(neq('person')).in().hasLabel(neq('person'))
    "V(a) outE has(epoch>=30) inV out() neq(person)": g.V('a').outE().has('epoch',gte(30)).inV().out().hasLabel(neq('person'))
    "E() asset=ETC neq(flow) (global edge scan)": g.E().has('asset','ETC').hasLabel(neq('flow'))
    "E() amt>=500 limit neq(flow) (deal range index)": g.E().has('amt',gte(500)).limit(100000).hasLabel(neq('flow'))
    "E() amt>=500 neq(deal) (-> empty)": g.E().has('amt',gte(500)).hasLabel(neq('deal'))
    "E() hasKey(amt) neq(flow)": g.E().hasKey('amt').hasLabel(neq('flow'))
    "E() hasKey(amt) neq(deal) (-> empty)": g.E().hasKey('amt').hasLabel(neq('deal'))
- section: J8
  each: ["limit(100000)", "skip(0)", "range(0,100000)", "aggregate('x')", "coin(1.0)", "dedup()", "order().by(id)"]
  cases:
    "outE asset=ETC $ neq(dummy3)": g.V('a').outE().has('asset','ETC').$.hasLabel(neq('dummy3'))
- section: J8
  prefix: "outE "
  from: g.V('a').outE()
  cases:
    "epoch>=30 limit without(flow)": .has('epoch',gte(30)).limit(100000).hasLabel(without('flow'))
    "amount>=100 limit neq(flow) (amount only on dummy*)": .has('amount',gte(100)).limit(100000).hasLabel(neq('flow'))
    "amount>=100 neq(dummy1)": .has('amount',gte(100)).hasLabel(neq('dummy1'))
    "or(neq(flow), amount>=300)": .or(hasLabel(neq('flow')),has('amount',gte(300)))
    "where(not(hasLabel(flow))) asset=ETC": .where(not(hasLabel('flow'))).has('asset','ETC')
    "asset=ETC where(not(hasLabel(flow)))": .has('asset','ETC').where(not(hasLabel('flow')))
    "hasKey(amount) neq(flow)": .hasKey('amount').hasLabel(neq('flow'))
    "hasKey(amount) limit neq(dummy1)": .hasKey('amount').limit(100000).hasLabel(neq('dummy1'))
    "hasValue(ETC) neq(flow)": .hasValue('ETC').hasLabel(neq('flow'))
    "hasValue(ETC) limit neq(dummy3)": .hasValue('ETC').limit(100000).hasLabel(neq('dummy3'))
- section: J8
  prefix: "V firm "
  from: g.V().hasLabel('firm')
  cases:
    "where(out(deal).neq(person))": .where(out('deal').hasLabel(neq('person')))
    "where(out(deal).neq(firm)) (-> empty)": .where(out('deal').hasLabel(neq('firm')))
    "type>=2 where(out(deal).neq(person))": .has('type',gte(2)).where(out('deal').hasLabel(neq('person')))
    "where(out(deal).neq(person)) limit(50) order id": .where(out('deal').hasLabel(neq('person'))).order().by(id).limit(50)
    "AND robot where(out().neq(person)) (conflict -> empty)": .hasLabel('robot').where(out().hasLabel(neq('person')))
    "contains((gold)) limit neq(person) (explicit term)": .has('fname',Text.contains('(gold)')).limit(100000).hasLabel(neq('person'))
- section: J8
  each: ["(gold)", "gold", "(gold|silver)"]
  cases:
    "V firm where(out(deal).has(fname,contains($)).neq(person))": g.V().hasLabel('firm').where(out('deal').has('fname',Text.contains('$')).hasLabel(neq('person')))
- section: J8
  cases:
    "V person where(out().neq(robot)) (-> empty, persons have no edges)": g.V().hasLabel('person').where(out().hasLabel(neq('robot')))
    "V within(firm,robot) where(out().neq(person))": g.V().hasLabel(within('firm','robot')).where(out().hasLabel(neq('person')))
    "V node where(outE().neq(flow))": g.V().hasLabel('node').where(outE().hasLabel(neq('flow')))
    "V node where(not(outE().hasLabel(flow)))": g.V().hasLabel('node').where(not(outE().hasLabel('flow')))
    "V within() where(out().neq(person)) (-> empty)": g.V().hasLabel(within()).where(out().hasLabel(neq('person')))
    "E deal where(inV().neq(person))": g.E().hasLabel('deal').where(inV().hasLabel(neq('person')))
    "V contains((gold)) (control)": g.V().has('fname',Text.contains('(gold)'))
    "V(f0001) out(deal) contains((gold)) neq(person)": g.V('f0001').out('deal').has('fname',Text.contains('(gold)')).hasLabel(neq('person'))
- section: J8
  kind: misfit
  cases:
    "V nope where(out().neq(person)) (missing label)": g.V().hasLabel('nope').where(out().hasLabel(neq('person')))
