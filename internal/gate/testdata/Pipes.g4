// A small language in the shape of PPL. It is strict about its commands, and loose about most of their arguments.
grammar Pipes;

options { caseInsensitive = true; }

root : pplCommands ('|' commands)* EOF ;

pplCommands : searchCommand ;

commands
    : whereCommand
    | fieldsCommand
    | evalCommand
    | statsCommand
    | sortCommand
    | dedupCommand
    | headCommand
    | reverseCommand
    | kmeansCommand
    ;

searchCommand  : 'search'? ('source' | 'index') '=' tableSource anything* ;
whereCommand   : 'where' anything+ ;
fieldsCommand  : 'fields' anything+ ;
evalCommand    : 'eval' anything+ ;
statsCommand   : 'stats' anything+ ;
sortCommand    : 'sort' anything+ ;
dedupCommand   : 'dedup' anything+ ;
headCommand    : 'head' ('limit' '=')? integerLiteral? ('from' integerLiteral)? ;
reverseCommand : 'reverse' ;
kmeansCommand  : 'kmeans' ('centroids' '=' integerLiteral)? ;

// This is not a command, whatever its name says.
nestedCommand : '[' searchCommand ('|' commands)* ']' ;

anything        : nestedCommand | functionName '(' | ~('|' | '[' | ']') ;
functionName    : 'abs' | 'upper' ;
tableSource     : NAME ;
fieldExpression : NAME ('.' NAME)* ;
integerLiteral  : INTEGER ;

INTEGER : [0-9]+ ;
NAME    : [a-z_@] [a-z_0-9]* | '`' ~'`'* '`' ;
TEXT    : '\'' ('\\' . | ~['\\])* '\'' | '"' ('\\' . | ~["\\])* '"' ;
SPACE   : ' '+ -> skip ;
OTHER   : . ;
