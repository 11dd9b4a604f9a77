// Package scalar declares PPL's operators, functions and aggregates: what each
// takes, what it gives, and its value as the user manual defines it.
//
// Where the manual leaves a value open, the result is model.Unknown or a
// model.OneOf. A number that rounding may have moved carries a Slack.
package scalar
