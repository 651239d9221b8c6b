package dev.ransu.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ransu.Seed;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Times a {@link FirstJob} in new JVMs, with each library and backend in turn, and prints the medians. JMH would not do: by the time that it calls a
 * benchmark, the JVM has warmed up its class loading and its lambdas.
 */
public final class FirstValues {
    private static final int ROUNDS = 15;
    private static final String VECTOR_MODULE = "--add-modules=jdk.incubator.vector";
    private static final String NATIVE_ACCESS = "--enable-native-access=ALL-UNNAMED";

    private record Column(String title, String library, List<String> flags) {}

    private static final List<Column> COLUMNS = List.of(
            new Column("The JDK", "jdk", List.of()),
            new Column("Default", "ransu", List.of(NATIVE_ACCESS)),
            new Column("Default, without C", "ransu", List.of(VECTOR_MODULE, "--illegal-native-access=deny")),
            new Column("Scalar", "ransu", List.of("-Dransu.backend=scalar")),
            new Column("C, named", "ransu", List.of(NATIVE_ACCESS, "-Dransu.backend=native")));

    private FirstValues() {}

    /** The arguments are counts of normals. */
    public static void main(String[] counts) throws IOException, InterruptedException, URISyntaxException {
        IO.println("| Normals (ms) | "
                + String.join(" | ", COLUMNS.stream().map(Column::title).toList()) + " |");
        IO.println("|---".repeat(COLUMNS.size() + 1) + "|");
        for (String count : counts) {
            double[][] millis = new double[COLUMNS.size()][ROUNDS];
            for (int round = 0; round < ROUNDS; round++) {
                for (int column = 0; column < millis.length; column++) {
                    millis[column][round] = time(COLUMNS.get(column), count);
                }
            }
            StringBuilder row = new StringBuilder("| " + count + " |");
            for (double[] times : millis) {
                Arrays.sort(times);
                row.append(String.format(Locale.ROOT, " %.1f |", times[ROUNDS / 2]));
            }
            IO.println(row);
        }
    }

    private static double time(Column column, String count)
            throws IOException, InterruptedException, URISyntaxException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(column.flags());
        command.addAll(List.of("-cp", classPath(), FirstJob.class.getName(), column.library(), count));
        Process jvm = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(jvm.getInputStream().readAllBytes(), UTF_8);
        Suite.require(jvm.waitFor() == 0, "the job succeeds: " + output);
        return Long.parseLong(output.lines().toList().getLast()) / 1e6;
    }

    /** Ransu's jar comes first, or its time would include opening all the other peers' jars. */
    private static String classPath() throws URISyntaxException {
        Path core = Path.of(
                Seed.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        return core + File.pathSeparator + System.getProperty("java.class.path");
    }
}
