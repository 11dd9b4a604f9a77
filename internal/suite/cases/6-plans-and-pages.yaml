- section: P
  kind: plan
  prefix: "PLAN "
  cases:
    "V(p00010) limit(10) neq(robot)": g.V('p00010').limit(10).hasLabel(neq('robot'))
    "V hasId(p00010) limit(10) neq(robot)": g.V().hasId('p00010').limit(10).hasLabel(neq('robot'))
    "V(p00010) neq(robot)": g.V('p00010').hasLabel(neq('robot'))
    "V(p00010) (control)": g.V('p00010')
    "V age>=60 neq(person)": g.V().has('age',gte(60)).hasLabel(neq('person'))
    "V age>=60 limit neq(person)": g.V().has('age',gte(60)).limit(100000).hasLabel(neq('person'))
    "V age>=60 aggregate neq(person)": g.V().has('age',gte(60)).aggregate('x').hasLabel(neq('person'))
    "V score>=40 neq(person)": g.V().has('score',gte(40)).hasLabel(neq('person'))
    "V score>=40 limit neq(person)": g.V().has('score',gte(40)).limit(100000).hasLabel(neq('person'))
    "V age>=60 (control)": g.V().has('age',gte(60))
    "V age>=60 out() neq(person)": g.V().has('age',gte(60)).out().hasLabel(neq('person'))
    "V age>=60 out() where(not(hasLabel(person)))": g.V().has('age',gte(60)).out().where(not(hasLabel('person')))
    "V age>=60 out() (control)": g.V().has('age',gte(60)).out()
    "V fname contains(gold) limit neq(person)": g.V().has('fname',Text.contains('gold')).limit(100000).hasLabel(neq('person'))
    "V fname contains(gold) (control)": g.V().has('fname',Text.contains('gold'))
    "V score>=40 where(not(hasLabel(person)))": g.V().has('score',gte(40)).where(not(hasLabel('person')))
    "union(V score>=40) neq(person)": g.V('a').union(V().has('score',gte(40))).hasLabel(neq('person'))
    "V(a) outE asset=ETC limit neq(dummy3)": g.V('a').outE().has('asset','ETC').limit(100000).hasLabel(neq('dummy3'))
    "V(a) outE asset=ETC (control)": g.V('a').outE().has('asset','ETC')
    "V age>=60 has(~page) limit(50) neq(person)": g.V().has('~page','').has('age',gte(60)).limit(50).hasLabel(neq('person'))
    "V hasKey(age) neq(person)": g.V().hasKey('age').hasLabel(neq('person'))
    "V hasKey(age) (control)": g.V().hasKey('age')
    "V hasId(within(p00010,r0001).and(neq(r0001))) limit neq(robot)": g.V().hasId(within('p00010','r0001').and(neq('r0001'))).limit(10).hasLabel(neq('robot'))
    "V firm where(out(deal).neq(person))": g.V().hasLabel('firm').where(out('deal').hasLabel(neq('person')))
    "V within(firm,robot) where(out().neq(person))": g.V().hasLabel(within('firm','robot')).where(out().hasLabel(neq('person')))
    "V firm type>=2 where(out(deal).neq(person))": g.V().hasLabel('firm').has('type',gte(2)).where(out('deal').hasLabel(neq('person')))
    "V firm where(out(deal).contains((gold)).neq(person))": g.V().hasLabel('firm').where(out('deal').has('fname',Text.contains('(gold)')).hasLabel(neq('person')))
- section: G
  prefix: "PAGE unpaged "
  cases: &shapes
    "age>=60 neq(person)": g.V().has('age',gte(60)).hasLabel(neq('person'))
    "score>=40 neq(person)": g.V().has('score',gte(40)).hasLabel(neq('person'))
    "score>=40 (control, no label)": g.V().has('score',gte(40))
    "robot age>=60 (control, positive label)": g.V().hasLabel('robot').has('age',gte(60))
    "neq(person) age>=60": g.V().hasLabel(neq('person')).has('age',gte(60))
    "fname contains(gold) neq(person)": g.V().has('fname',Text.contains('gold')).hasLabel(neq('person'))
- section: G
  prefix: "PAGE size=$ "
  paged: gremlin
  each: ["7", "50", "500"]
  cases: *shapes
