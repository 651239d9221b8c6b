package dev.ransu.compat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.Collectors;

/** The installed Python, which runs a {@link Script}. Choose another with -Dransu.test.python. */
final class PythonHost {
    private static final String PYTHON = System.getProperty("ransu.test.python", "python3");

    private static final String PRELUDE = """
            NaN, Infinity = float("nan"), float("inf")

            def show(call):
                try:
                    result = call()
                except (AssertionError, TypeError, ValueError, IndexError, OverflowError, ZeroDivisionError):
                    result = "error"
                print(result.tolist() if hasattr(result, "tolist") else result)

            def use(generator):
                global r
                r = generator

            def shuffled(n):
                items = list(range(n))
                r.shuffle(items)
                return items

            def scaled(values):
                return [int(u * 2**53) for u in values]

            """;

    private final Programs programs;

    /** Skips the test unless Python can run the statements of {@code requirement}. */
    PythonHost(Path folder, String requirement) throws InterruptedException {
        programs = new Programs(folder);
        programs.require(PYTHON, "-c", requirement);
    }

    /** Whether an expression is true, after some statements. */
    boolean says(String statements, String expression) throws IOException, InterruptedException {
        return programs.run(PYTHON, "-c", statements + "; print(" + expression + ")")
                .getFirst()
                .equals("True");
    }

    void compare(Script<?> script, String setUp) throws IOException, InterruptedException {
        String file = programs.write("calls.py", PRELUDE + setUp + script.source("show(lambda: %s)"));
        script.assertMatches(programs.run(PYTHON, file));
    }

    /** Writes a call of a method of {@code r}, with its arguments as Python literals. */
    static String call(String method, Object... arguments) {
        return Arrays.stream(arguments)
                .map(PythonHost::literal)
                .collect(Collectors.joining(", ", "r." + method + "(", ")"));
    }

    static String literal(Object value) {
        return switch (value) {
            case null -> "None";
            case Boolean flag -> flag ? "True" : "False";
            case double[] reals -> Arrays.toString(reals);
            case long[] integers -> Arrays.toString(integers);
            case byte[] bytes -> "bytes.fromhex('" + HexFormat.of().formatHex(bytes) + "')";
            default -> value.toString();
        };
    }
}
