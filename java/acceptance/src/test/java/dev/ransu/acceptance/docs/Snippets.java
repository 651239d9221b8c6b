package dev.ransu.acceptance.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.acceptance.docs.Page.Block;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;

/** Compiles each Java block as a subclass of {@link Given}, with the same line numbers as on its page. */
final class Snippets {
    private static final String IMPORTS = """
            import module java.base; import static java.lang.foreign.ValueLayout.*;
            import java.awt.image.BufferedImage; import javax.imageio.ImageIO;
            import dev.ransu.*; import dev.ransu.compat.*; import dev.ransu.lab.*; import dev.ransu.montecarlo.*;
            import dev.ransu.noise.*; import dev.ransu.sample.*; import dev.ransu.spark.*;
            import org.apache.spark.sql.Dataset; import org.apache.spark.sql.Row;
            import static org.apache.spark.sql.functions.col;
            """.replace('\n', ' ');

    /** A number, an estimate, a constant, a boolean or an array. */
    private static final String VALUE = "(about )?" + Shell.NUMBER + "(\\.{3})?|[A-Z][A-Z_]{2,}|true|false|\\{[^}]*}";

    /** A one-line statement or declaration whose comment is a value, or starts with a value and a punctuation mark. */
    private static final Pattern SHOWS_VALUE = Pattern.compile(
            "(?<code>(\\s*[\\w.<>\\[\\]]+ (?<variable>\\w+) = )?.+);\\s*// (?<shown>" + VALUE + ")([:,;] .*)?");

    private final ClassLoader classes;

    Snippets(List<Block> blocks, Path folder) throws IOException {
        var arguments = new ArrayList<>(List.of("-proc:none"));
        for (Block block : blocks) {
            if (block.language().equals("java") && block.sources().isEmpty()) {
                Path file = Files.writeString(folder.resolve(className(block) + ".java"), source(block));
                arguments.add(file.toString());
            }
        }
        int status = ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new));
        assertThat(status)
                .as("the status of javac, whose errors are printed above")
                .isZero();
        classes = new URLClassLoader(new URL[] {folder.toUri().toURL()}, Given.class.getClassLoader());
    }

    void run(Block block) throws Exception {
        ((Given) classes.loadClass(className(block)).getConstructor().newInstance()).run();
    }

    private static String className(Block block) {
        return (block.page() + "_" + block.line()).replaceAll("\\W", "_");
    }

    private static String source(Block block) {
        String text = block.text().replaceAll("\\b\\d+(_000){4,}L", "1_000_000L"); // Trillions need a cluster.
        Class<?> given = text.matches("(?s).*\\b(spark|orders)\\b.*") ? Given.WithSpark.class : Given.class;
        var imports = new StringBuilder(IMPORTS);
        var body = new StringBuilder("\n".repeat(block.line()));
        for (String line : text.lines().toList()) {
            Matcher shows = SHOWS_VALUE.matcher(line);
            if (line.startsWith("import ")) {
                imports.append(line, 0, line.indexOf(';') + 1);
            } else if (shows.matches()) {
                String check =
                        shows.group("variable") == null ? "assertShown(${code}" : "${code}; assertShown(${variable}";
                body.append(shows.replaceFirst(check + ", \"${shown}\");"));
            } else {
                body.append(line);
            }
            body.append('\n');
        }
        return "%s public class %s extends %s { public void run() throws Exception {%s}}"
                .formatted(imports, className(block), given.getCanonicalName(), body);
    }
}
