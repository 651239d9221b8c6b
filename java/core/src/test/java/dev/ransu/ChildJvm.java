package dev.ransu;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a test's {@code main} in a JVM of its own, for what is decided once in each. */
public final class ChildJvm {
    public static final String VECTOR_MODULE = "--add-modules=jdk.incubator.vector";

    private final Process process;

    /** {@code wrapper} is a command that the JVM's own is appended to, or empty. */
    public ChildJvm(List<String> wrapper, Class<?> main, String... flags) throws IOException {
        List<String> command = new ArrayList<>(wrapper);
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:+UseSerialGC", "-cp", System.getProperty("java.class.path")));
        command.addAll(List.of(flags));
        command.add(main.getName());
        process = new ProcessBuilder(command).redirectErrorStream(true).start();
    }

    public static String run(Class<?> main, String... flags) throws IOException, InterruptedException {
        return new ChildJvm(List.of(), main, flags).output();
    }

    /** Waits for a successful end, and returns both output streams. */
    public String output() throws IOException, InterruptedException {
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
