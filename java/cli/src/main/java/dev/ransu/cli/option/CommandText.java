package dev.ransu.cli.option;

import static java.util.stream.Collectors.joining;

import dev.ransu.cli.io.Os;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Writes a command for the user to paste, which starts Ransu as this process was started. */
public final class CommandText {
    /** The start scripts set this property to their own path. */
    private static final String LAUNCHER = "ransu.launcher";

    private static final String NAME = "ransu";
    private static final String JAR = "ransu-cli.jar";
    private static final Quoting SHELL = Os.IS_WINDOWS ? Quoting.WINDOWS : Quoting.POSIX;

    private CommandText() {}

    /** The command with these arguments, for a POSIX shell or, on Windows, for both cmd and PowerShell. */
    public static String of(List<String> arguments) {
        List<String> program = program();
        return Stream.of(program.subList(1, program.size()), arguments)
                .flatMap(List::stream)
                .map(SHELL::argument)
                .collect(joining(" ", SHELL.program(program.getFirst()) + " ", ""));
    }

    /**
     * The same, with a line for its standard input. That must have no backslash, which echo may interpret. The echo of
     * cmd passes on the quotes around it.
     */
    public static String fed(String line, List<String> arguments) {
        return "echo " + SHELL.argument(line) + " | " + of(arguments);
    }

    private static List<String> program() {
        String script = System.getProperty(LAUNCHER);
        if (script != null) {
            Path path = Path.of(script).toAbsolutePath().normalize();
            return List.of(isOnPath(path) ? NAME : path.toString());
        }
        String classPath = System.getProperty("java.class.path");
        if (!classPath.endsWith(JAR) || classPath.contains(File.pathSeparator)) {
            return List.of(NAME);
        }
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        return List.of(
                java.toString(), "-jar", Path.of(classPath).toAbsolutePath().toString());
    }

    /** Whether the bare name runs this script, and not another release or nothing. */
    private static boolean isOnPath(Path script) {
        for (String folder :
                Objects.requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1)) {
            try {
                Path found = Path.of(folder, Os.IS_WINDOWS ? NAME + ".cmd" : NAME);
                if (found.isAbsolute() && Files.isRegularFile(found)) {
                    return Files.isSameFile(found, script);
                }
            } catch (IOException | InvalidPathException _) {
                return false;
            }
        }
        return false;
    }
}
