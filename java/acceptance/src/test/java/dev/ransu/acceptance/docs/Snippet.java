package dev.ransu.acceptance.docs;

import java.net.URI;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.SimpleJavaFileObject;

/** A block of Java statements as a subclass of {@link Given}, on the same line numbers as in its page. */
final class Snippet extends SimpleJavaFileObject {
    private static final String IMPORTS = """
            import module java.base;
            import dev.ransu.*;
            import dev.ransu.compat.*;
            import dev.ransu.lab.*;
            import dev.ransu.montecarlo.*;
            import dev.ransu.noise.*;
            import dev.ransu.sample.*;
            import dev.ransu.spark.*;
            import java.awt.image.BufferedImage;
            import javax.imageio.ImageIO;
            import org.apache.spark.sql.Dataset;
            import org.apache.spark.sql.Row;
            import static java.lang.foreign.ValueLayout.*;
            import static org.apache.spark.sql.functions.col;
            """.replace('\n', ' ');

    /** A statement of one line, perhaps a declaration, with a comment that is a value or begins with one and a mark. */
    private static final Pattern SHOWS_RESULT = Pattern.compile("(?<declared>\\s*[\\w.<>\\[\\]]+ (?<name>\\w+) = )?"
            + "(?<expression>.+);\\s*// (?<shown>" + Shown.VALUE + ")(?:[:,;] .*)?");

    private static final String TRILLIONS = "\\b\\d+(_000){4,}L";

    private final Block block;

    Snippet(Block block) {
        super(URI.create("string:///" + className(block) + ".java"), Kind.SOURCE);
        this.block = block;
    }

    static String className(Block block) {
        return block.toString().replaceAll("\\W", "_");
    }

    Block block() {
        return block;
    }

    String treatment() {
        return Pattern.compile(TRILLIONS).matcher(block.text()).find() ? "run with a million samples" : "run";
    }

    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
        String text = block.text().replaceAll(TRILLIONS, "1_000_000L");
        Class<?> given = text.matches("(?s).*\\b(spark|orders)\\b.*") ? Given.WithSpark.class : Given.class;
        var imports = new StringBuilder(IMPORTS);
        var body = new StringBuilder();
        for (String line : text.lines().toList()) {
            if (line.startsWith("import ")) {
                imports.append(line, 0, line.indexOf(';') + 1);
            } else {
                body.append(checked(line));
            }
            body.append('\n');
        }
        return imports + "public class " + className(block) + " extends " + given.getCanonicalName()
                + " { public void run() throws Exception {" + "\n".repeat(block.line()) + body + "}}";
    }

    private static String checked(String line) {
        Matcher shows = SHOWS_RESULT.matcher(line);
        if (!shows.matches()) {
            return line;
        }
        String check = "assertShown(%s, \"" + shows.group("shown") + "\");";
        return shows.group("name") == null
                ? check.formatted(shows.group("expression"))
                : shows.group("declared") + shows.group("expression") + "; " + check.formatted(shows.group("name"));
    }
}
