package dev.ransu.acceptance.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** Java blocks, compiled in one go. */
final class Snippets {
    private final ClassLoader classes;

    Snippets(List<Block> blocks, Path folder) throws IOException {
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        List<String> options = List.of("-proc:none", "-d", folder.toString());
        ToolProvider.getSystemJavaCompiler()
                .getTask(
                        null,
                        null,
                        diagnostics,
                        options,
                        null,
                        blocks.stream().map(Snippet::new).toList())
                .call();
        assertThat(diagnostics.getDiagnostics().stream()
                        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                        .map(Snippets::describe))
                .as("errors in the docs' Java; a snippet's free variables come from Given.java")
                .isEmpty();
        classes = new URLClassLoader(new URL[] {folder.toUri().toURL()}, Given.class.getClassLoader());
    }

    void run(Block block) throws Exception {
        classes.loadClass(Snippet.className(block))
                .asSubclass(Given.class)
                .getConstructor()
                .newInstance()
                .run();
    }

    private static String describe(Diagnostic<? extends JavaFileObject> error) {
        Object page =
                error.getSource() instanceof Snippet snippet ? snippet.block().page() : "";
        return "%n%s:%d: %s".formatted(page, error.getLineNumber(), error.getMessage(null));
    }
}
