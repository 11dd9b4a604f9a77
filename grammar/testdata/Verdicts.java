import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import org.antlr.v4.runtime.*;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/**
 * Prints 1 or 0 for each line of input, as ANTLR's own interpreter accepts or rejects it.
 * The argument is a .g4 file, or the common prefix of a generated lexer's and parser's class names.
 */
public class Verdicts {
    public static void main(String[] args) throws Exception {
        Lexer lexer;
        ParserInterpreter parser;
        if (args[0].endsWith(".g4")) {
            // By reflection, since only the runtime is on the class path beside generated classes.
            Class<?> tool = Class.forName("org.antlr.v4.tool.Grammar");
            Object grammar = tool.getMethod("load", String.class).invoke(null, args[0]);
            Object words = args[0].endsWith("Parser.g4")
                ? tool.getMethod("load", String.class).invoke(null, args[0].replace("Parser.g4", "Lexer.g4")) : grammar;
            lexer = (Lexer) tool.getMethod("createLexerInterpreter", CharStream.class).invoke(words, CharStreams.fromString(""));
            parser = (ParserInterpreter) tool.getMethod("createParserInterpreter", TokenStream.class)
                .invoke(grammar, new CommonTokenStream(lexer));
        } else {
            lexer = (Lexer) Class.forName(args[0] + "Lexer").getConstructor(CharStream.class).newInstance(CharStreams.fromString(""));
            Parser made = (Parser) Class.forName(args[0] + "Parser").getConstructor(TokenStream.class).newInstance(new CommonTokenStream(lexer));
            parser = new ParserInterpreter("", made.getVocabulary(), Arrays.asList(made.getRuleNames()), made.getATN(), made.getTokenStream());
        }
        BaseErrorListener stop = new BaseErrorListener() {
            @Override
            public void syntaxError(Recognizer<?, ?> r, Object symbol, int line, int column, String message, RecognitionException e) {
                throw new ParseCancellationException();
            }
        };
        for (Recognizer<?, ?> r : List.of(lexer, parser)) {
            r.removeErrorListeners();
            r.addErrorListener(stop);
        }
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line; (line = in.readLine()) != null; ) {
            lexer.setInputStream(CharStreams.fromString(line));
            parser.setTokenStream(new CommonTokenStream(lexer));
            try {
                parser.parse(0);
                System.out.print('1');
            } catch (ParseCancellationException e) {
                System.out.print('0');
            }
        }
    }
}
