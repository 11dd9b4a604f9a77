package model

// FieldUse is a command or step reading a stored field of some type.
type FieldUse struct{ Step, Type string }

// FieldUser is a Query that can say which types of field it works on.
type FieldUser interface {
	// FieldUses may list a use more than once.
	FieldUses() []FieldUse
}
