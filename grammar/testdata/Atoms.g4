grammar Atoms;

atom : NUMBER | TEXT | NAME | NULL | SMILE ;

NUMBER : DIGIT+ ('.' DIGIT+)? ;
TEXT   : '\'' ('\\' . | ~['\\])* '\'' ;
fragment DIGIT : [0-9] ;
