package dev.ransu.cli.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ransu.Backend;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What the rates were measured on. */
record Machine(String cpu, int processors, String os, String jvm, String nativeBackend, String vectorBackend) {
    static Machine current() {
        return new Machine(
                cpuModel().orElse(System.getProperty("os.arch")),
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                System.getProperty("java.vm.name") + " " + Runtime.version() + " (" + System.getProperty("java.vendor")
                        + ")",
                Backend.NATIVE.status(),
                Backend.VECTOR.status());
    }

    /** Java has no call for it, and each system keeps it somewhere else. */
    private static Optional<String> cpuModel() {
        String os = Objects.requireNonNull(System.getProperty("os.name"));
        try {
            if (os.startsWith("Windows")) {
                return Optional.ofNullable(System.getenv("PROCESSOR_IDENTIFIER"));
            }
            if (os.startsWith("Mac")) {
                Process sysctl = new ProcessBuilder("sysctl", "-n", "machdep.cpu.brand_string").start();
                return new String(sysctl.getInputStream().readAllBytes(), UTF_8)
                        .lines()
                        .findFirst();
            }
            try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
                return lines.filter(line -> line.startsWith("model name"))
                        .map(line -> line.substring(line.indexOf(':') + 1).strip())
                        .findFirst();
            }
        } catch (IOException unknown) {
            return Optional.empty();
        }
    }
}
