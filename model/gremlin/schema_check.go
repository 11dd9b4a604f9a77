package gremlin

import (
	"errors"
	"fmt"
	"slices"
)

func (s *Schema) checkLabel(l *Label, edge bool) error {
	switch {
	case s.Label(l.Name) != nil:
		return errors.New("the name is used twice")
	case edge && (l.IDs != "" || len(l.PrimaryKeys) > 0), !edge && (l.From != "" || l.To != "" || len(l.SortKeys) > 0):
		return errors.New("ids and primary_keys are for vertex labels; from, to and sort_keys for edge labels")
	case !edge && !slices.Contains([]IDStrategy{StringIDs, NumberIDs, UUIDIDs, PrimaryKeyIDs, AutomaticIDs}, l.IDs):
		return fmt.Errorf("ids is string, number, uuid, primary_key or automatic, not %q", l.IDs)
	case (l.IDs == PrimaryKeyIDs) != (len(l.PrimaryKeys) > 0):
		return errors.New("ids: primary_key and primary_keys go together")
	}
	for _, end := range []string{l.From, l.To} {
		if label := s.Label(end); edge && (label == nil || label.IsEdge()) {
			return fmt.Errorf("from and to must be vertex labels, and %q is none", end)
		}
	}
	for _, key := range l.Keys {
		if s.TypeOf(key) == "" {
			return fmt.Errorf("key %q is not declared", key)
		}
	}
	return l.checkKeys(l.Required())
}

func (l *Label) checkKeys(keys []string) error {
	for i, key := range keys {
		if !slices.Contains(l.Keys, key) || slices.Contains(keys[:i], key) {
			return fmt.Errorf("%q is not among the keys of %q, or is named twice", key, l.Name)
		}
	}
	return nil
}

func (s *Schema) checkIndex(index Index) error {
	label := s.Label(index.Label)
	switch {
	case label == nil:
		return fmt.Errorf("label %q is not declared", index.Label)
	case !slices.Contains([]IndexType{Secondary, Range, Shard, Search}, index.Type):
		return fmt.Errorf("an index is secondary, range, shard or search, not %q", index.Type)
	case len(index.Keys) == 0, len(index.Keys) > 1 && (index.Type == Range || index.Type == Search):
		return fmt.Errorf("a %s index cannot have %d keys", index.Type, len(index.Keys))
	}
	if err := label.checkKeys(index.Keys); err != nil {
		return err
	}
	if t := s.TypeOf(index.Keys[0]); index.Type == Range && !t.isNumber() && t != Date || index.Type == Search && t != String {
		return fmt.Errorf("a %s index cannot hold the %s key %q", index.Type, t, index.Keys[0])
	}
	return nil
}
