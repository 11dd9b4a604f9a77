// A combined grammar with every feature that the compiler supports.
grammar Calc;

import Atoms;

options { language = Java; }
tokens { UNUSED }
@header { package example; }

program : statement (';' statement)* ';'? EOF ;

statement
    : 'let' name=NAME '=' expr                          # Let
    | 'if' expr 'then' statement ('else' statement)??   # If
    | 'note' (~(';' | 'else' | UNUSED))+                # Note
    | 'any' . .*? 'end'                                 # Any
    | expr                                              # Bare
    ;

expr
    : <assoc=right> expr '^' expr
    | expr '!'
    | '-' expr
    | expr op=('*' | '/') expr
    | expr ('+' | '-') expr
    | <assoc=right> expr '?' expr ':' expr
    | NAME '(' (args+=expr (',' args+=expr)*)? ')'
    | '(' expr ')'
    | atom
    ;

NULL options { caseInsensitive = true; } : 'null' ;
NAME    : [\p{L}_] [\p{L}0-9_]* ;
HEX     : '0x' ('0'..'9' | [a-f])+ -> type(NUMBER) ;
SMILE   : '\u{1F600}' | '\u263A' ;
COMMENT : '/*' (COMMENT | .)*? '*/' -> channel(HIDDEN) ;
LINE    : '#' ~[\r\n]* ('\n' | EOF) -> skip ;
SPACE   : [ \t\r\n]+ -> skip ;
