// A language in the shape of PPL, with a command that fuzzgen has never heard of.
grammar Tiny;

root              : pplCommands ('|' commands)* EOF ;
pplCommands       : searchCommand ;
commands          : frobnicateCommand ;
searchCommand     : 'source' '=' (~'|')+ ;
frobnicateCommand : 'frobnicate' fieldExpression ;
fieldExpression   : NAME ('.' NAME)* ;

NAME  : [a-z_@] [a-z_0-9]* | '`' ~'`'* '`' ;
SPACE : ' '+ -> skip ;
OTHER : . ;
