package dev.ransu.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a real process shows: pipes, signals, memory and JVM flags. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@EnabledOnOs({OS.LINUX, OS.MAC})
class ProcessTest {
    @TempDir
    Path folder;

    private final List<Process> started = new ArrayList<>();

    @AfterEach
    void stopProcesses() {
        started.forEach(Process::destroyForcibly);
    }

    @Test
    void stopsQuietlyWhenItsPipeCloses() throws Exception {
        Process process = start(ransu("-Xmx16m", "generate --seed 1 --format raw"));
        assertThat(process.getInputStream().readNBytes(1 << 20))
                .isEqualTo(
                        Cli.line("generate --seed 1 --format raw --count 2^17").bytes());
        process.getInputStream().close();
        assertThat(errors(process)).isEmpty();
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void savesNoStateForValuesThatNobodyRead() throws Exception {
        Process process = start(ransu("-Xmx16m", "generate --seed 1 --count 1e12 --save state"));
        process.getInputStream().close();
        assertThat(errors(process)).contains("state was not written").hasLineCount(1);
        assertThat(process.waitFor()).isEqualTo(1);
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"generate --seed 1", "info"})
    void aFullDiskIsAFailure(String line) throws Exception {
        assumeTrue(new File("/dev/full").exists());
        Process process = start(ransu("-Xmx32m", line).redirectOutput(new File("/dev/full")));
        assertThat(errors(process))
                .startsWith("ransu: cannot write standard output")
                .hasLineCount(1);
        assertThat(process.waitFor()).isEqualTo(1);
    }

    @Test
    void anInterruptedRunLeavesTheOldFileAndNothingElse() throws Exception {
        Path file = Files.writeString(folder.resolve("values.txt"), "old");
        Process process = start(ransu("-Xmx16m", "generate --seed 1 --count 1e8 --type f64 -o values.txt"));
        while (process.isAlive()
                && files().stream().noneMatch(path -> path.toFile().length() > 1000)) {
            Thread.sleep(10);
        }
        assertThat(file).hasContent("old");
        process.destroy();
        assertThat(process.waitFor()).isNotZero();
        assertThat(files()).containsExactly(file);
        assertThat(file).hasContent("old");
    }

    /** The shell writes to the log before and after, through the descriptor that the command is to use. */
    @EnabledOnOs(OS.LINUX)
    @ParameterizedTest
    @CsvSource({"/dev/fd/1, 1, >>", "/dev/stderr, 2, >>", "/proc/self/fd/7, 7, >", "link, 7, >>", "/proc/$$/fd/1, 1, >"
    })
    void aDescriptorIsWrittenWhereItStands(String name, int number, String redirection) throws Exception {
        Process process = shell("""
                ln -s /dev/fd/7 link
                exec %2$d%3$s log
                echo before >&%2$d
                ransu generate --engine mt19937 --seed 5489 --count 1 -o %1$s
                echo after >&%2$d
                rm link
                """.formatted(name, number, redirection));
        assertThat(errors(process)).isEmpty();
        assertThat(process.waitFor()).isZero();
        assertThat(folder.resolve("log")).hasContent("before\n3499211612\nafter");
    }

    @EnabledOnOs(OS.LINUX)
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            generate --seed 1 --save file >> file  | the same file as standard output
            generate --restore file >> file        | the same file as standard output
            noise --points - -o file < file        | the same file as standard input
            generate -o /dev/fd/7 7< file          | not open for writing
            """)
    void aRedirectedFileIsNotSpoiled(String line, String cause) throws Exception {
        Path file = Files.writeString(folder.resolve("file"), "1,2\n");
        Process process = shell("ransu " + line);
        assertThat(errors(process)).contains(cause).hasLineCount(1);
        assertThat(process.waitFor()).isEqualTo(2);
        assertThat(file).hasContent("1,2\n");
        assertThat(files()).containsExactly(file);
    }

    @Tag("slow")
    @EnabledOnOs(OS.LINUX)
    @ParameterizedTest
    @ValueSource(strings = {"--type f64", "--threads 2", "--format raw --threads 2"})
    void streamsInUnder200Megabytes(String options) throws Exception {
        Process process = start(ransu("-Xmx4g", "generate --seed 1 --count 1e15 " + options));
        process.getInputStream().skipNBytes(300_000_000);
        String status = Files.readString(Path.of("/proc/" + process.pid() + "/status"));
        long peakKilobytes = Long.parseLong(status.replaceFirst("(?s).*VmHWM:\\s*(\\d+).*", "$1"));
        assertThat(peakKilobytes * 1024).isLessThan(200_000_000);
    }

    @Tag("exhaustive")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "--size 16384x16384 --format png16",
                "--size 16384x8192 --format png16 --normal-map --strength 9 --projection equirect",
                "--size 1024x1024 --format exr --channels rgba --frames 64 --speed 9"
            })
    void aHugePictureFitsInASmallHeap(String options) throws Exception {
        Process process = start(ransu("-Xmx256m", "noise --seed 1 --threads 64 " + options));
        assertThat(process.getInputStream().transferTo(OutputStream.nullOutputStream()))
                .as("more than the heap holds")
                .isGreaterThan(256 << 20);
        assertThat(errors(process)).isEmpty();
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void aPictureStopsQuietlyWhenItsPipeCloses() throws Exception {
        Process process = start(ransu("-Xmx32m", "noise --seed 1 --size 1e5x1e6 --threads 2"));
        assertThat(process.getInputStream().readNBytes(1000)).hasSize(1000);
        process.getInputStream().close();
        assertThat(errors(process)).isEmpty();
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void aBackendThatIsNamedButMissingIsAnErrorThatSaysWhy() throws Exception {
        Process process = start(ransu("-Xmx16m", "generate --seed 1 --backend vector"));
        assertThat(errors(process))
                .contains("vector backend is unavailable", "jdk.incubator.vector")
                .hasLineCount(1);
        assertThat(process.getInputStream().transferTo(OutputStream.nullOutputStream()))
                .isZero();
        assertThat(process.waitFor()).isEqualTo(1);
    }

    @Test
    void generateLoadsNoOtherCommand() throws Exception {
        Process process = start(ransu("-verbose:class", "generate --seed 1"));
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .contains("dev.ransu.cli.generate.")
                .doesNotContain("dev.ransu.cli.lab.", "dev.ransu.cli.noise.", "dev.ransu.cli.verify.", "jackson.");
    }

    private ProcessBuilder ransu(String jvmFlag, String line) {
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                jvmFlag,
                "--enable-native-access=ALL-UNNAMED",
                "--add-opens=java.base/java.io=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(Cli.words(line)));
        var builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().keySet().removeAll(List.of("JDK_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS"));
        return builder;
    }

    /** Starts a shell script, in which {@code ransu} is the command. */
    private Process shell(String script) throws IOException {
        ProcessBuilder builder = ransu("-XX:TieredStopAtLevel=1", "unused");
        var command = new ArrayList<>(List.of("sh", "-c", script.replace("ransu", "\"$@\""), "sh"));
        command.addAll(builder.command().subList(0, builder.command().size() - 1));
        return start(builder.command(command));
    }

    private Process start(ProcessBuilder builder) throws IOException {
        started.add(builder.start());
        return started.getLast();
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    private static String errors(Process process) throws IOException {
        return new String(process.getErrorStream().readAllBytes(), UTF_8);
    }
}
