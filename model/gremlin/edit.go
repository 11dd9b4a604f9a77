package gremlin

import "slices"

// tail returns the arguments that a step tests with.
func (s Step) tail() []Arg {
	if conditions := s.conditions(); len(conditions) > 0 {
		return conditions[len(conditions)-1].tail
	}
	if s.IDArgs() == 0 {
		return s.Args
	}
	return nil
}

// mapSteps copies the traversal, and lets edit change the arguments of each copied instruction.
func (t Traversal) mapSteps(edit func(Step)) Traversal {
	mapped := slices.Clone(t)
	for i, st := range t {
		st.Args, st.Lead, st.Mods = slices.Clone(st.Args), Traversal(st.Lead).mapSteps(edit), Traversal(st.Mods).mapSteps(edit)
		for j, arg := range st.Args {
			if child, ok := arg.(Traversal); ok {
				st.Args[j] = child.mapSteps(edit)
			}
		}
		edit(st)
		mapped[i] = st
	}
	return mapped
}

// mapLiterals changes the ids and the tested constants of the chosen steps.
func (t Traversal) mapLiterals(chosen func(Step) bool, change func(Literal) Literal) Traversal {
	return t.mapSteps(func(st Step) {
		tail := st.tail()
		for i := 0; i < len(tail) && chosen(st); i++ {
			switch a := tail[i].(type) {
			case Literal:
				tail[i] = change(a)
			case *Pred:
				tail[i] = a.mapLiterals(change)
			}
		}
	})
}

func (p *Pred) mapLiterals(change func(Literal) Literal) *Pred {
	mapped := &Pred{Op: p.Op}
	for _, arg := range p.Args {
		mapped.Args = append(mapped.Args, change(arg))
	}
	for _, part := range p.Parts {
		mapped.Parts = append(mapped.Parts, part.mapLiterals(change))
	}
	return mapped
}
