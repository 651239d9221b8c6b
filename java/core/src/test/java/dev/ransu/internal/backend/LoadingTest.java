package dev.ransu.internal.backend;

import static dev.ransu.ChildJvm.VECTOR_MODULE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.ChildJvm;
import dev.ransu.Rng;
import dev.ransu.internal.stream.KernelProbe;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever goes wrong in loading, a JVM gives the same bits and a reason. */
@EnabledOnOs(value = OS.LINUX, architectures = "amd64")
class LoadingTest {
    /** The C++ standard gives this 10,000th word. */
    private static final String WORD = "word 4123659995";

    @TempDir
    Path folder;

    static final class Report {
        static void main() {
            try {
                int[] words = new int[10_000];
                Rng.ofSeed(Algorithm.MT19937, 5489).fill(words);
                IO.println("word " + Integer.toUnsignedString(words[9999]) + " on " + Backend.preferred());
            } catch (IllegalStateException e) {
                IO.println("refused: " + e.getMessage());
            }
            for (Backend backend : Backend.values()) {
                IO.println(backend + ": " + backend.status());
            }
        }

        private Report() {}
    }

    static final class FewThenMany {
        static void main() {
            Rng rng = Rng.ofSeed(Algorithm.MT19937, 5489).copy();
            rng.fill(new int[9999]);
            System.err.println("word " + Integer.toUnsignedString(rng.nextInt()));
            for (long start = System.nanoTime();
                    KernelProbe.backendOf(rng) != Backend.NATIVE && System.nanoTime() - start < 60e9; ) {
                rng.nextInt();
            }
        }

        private FewThenMany() {}
    }

    @BeforeAll
    static void needsEveryBackend() {
        assumeTrue(Backend.NATIVE.isAvailable() && Backend.VECTOR.isAvailable());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -Djava.io.tmpdir=/nonexistent/folder | VECTOR | cannot copy the library to /nonexistent/folder
            --illegal-native-access=deny         | VECTOR | start Java with --enable-native-access
            -Dransu.isa=avx3                     | VECTOR | ransu.isa must be
            -Dos.arch=riscv64                    | VECTOR | linux-riscv64
            -XX:TieredStopAtLevel=1              | NATIVE | the C2 compiler is off
            -XX:UseAVX=0                         | NATIVE | not using AVX2
            -Dransu.vectorBits=100               | NATIVE | ransu.vectorBits must be
            -Dransu.backend=scalar               | SCALAR | plain Java
            """)
    void theNextBackendRunsAndTheReasonIsGiven(String flag, String backend, String reason) throws Exception {
        assertThat(ChildJvm.run(Report.class, VECTOR_MODULE, flag)).contains(WORD + " on " + backend, reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -Xmixed                 | VECTOR | -bit vectors
            -XX:TieredStopAtLevel=1 | SCALAR | the C2 compiler is off
            -Xint                   | SCALAR | the C2 compiler is off
            -XX:UseAVX=1            | SCALAR | not using AVX2
            """)
    void theVectorApiIsJudgedWithoutJdkManagement(String flag, String backend, String reason) throws Exception {
        String modules = "--limit-modules=jdk.incubator.vector";
        assertThat(ChildJvm.run(Report.class, modules, VECTOR_MODULE, "--illegal-native-access=deny", flag))
                .contains(WORD + " on " + backend, reason);
    }

    /** With no flag, the JVM warns at the moment that the library loads. */
    @Test
    void theLibraryLoadsOnlyWhenThereIsMuchWorkForIt() throws Exception {
        assertThat(ChildJvm.run(FewThenMany.class)).startsWith(WORD).contains("A restricted method");
    }

    @Test
    void withNeitherTheModuleNorTheLibraryScalarJavaRuns() throws Exception {
        assertThat(ChildJvm.run(Report.class, "--illegal-native-access=deny"))
                .contains(WORD + " on SCALAR", "--add-modules jdk.incubator.vector")
                .doesNotContain("WARNING");
    }

    @Test
    void aBackendThatIsNamedIsNeverReplaced() throws Exception {
        assertThat(ChildJvm.run(Report.class, "-Dransu.backend=vector"))
                .contains("refused: the vector backend is unavailable: start Java with --add-modules");
        assertThat(ChildJvm.run(Report.class, "-Dransu.backend=gpu")).contains("refused: ransu.backend must be");
    }

    /** The folder is mounted in a namespace of the child's own, which ends with it. */
    @ParameterizedTest
    @CsvSource({"noexec, is it noexec?", "ro, cannot copy the library"})
    void aTemporaryFolderMountedWith(String option, String reason) throws Exception {
        List<String> mounting = List.of(
                "unshare",
                "--map-root-user",
                "--mount",
                "sh",
                "-c",
                "mount -t tmpfs -o " + option + " tmpfs \"$0\" && exec \"$@\"",
                folder.toString());
        List<String> trial = new ArrayList<>(mounting);
        trial.add("true");
        assumeTrue(new ProcessBuilder(trial).start().waitFor() == 0, "mount namespaces are not allowed here");
        assertThat(new ChildJvm(mounting, Report.class, VECTOR_MODULE, "-Djava.io.tmpdir=" + folder).output())
                .contains(WORD + " on VECTOR", reason);
    }

    @Test
    void aDamagedLibraryIsPassedOver() throws Exception {
        Path resources = Files.createDirectories(folder.resolve("dev/ransu/internal/backend/linux-x86_64"));
        Files.writeString(resources.resolve("libransu.so"), "not a library");
        String classPath = folder + File.pathSeparator + System.getProperty("java.class.path");
        assertThat(ChildJvm.run(Report.class, VECTOR_MODULE, "-cp", classPath))
                .contains(WORD + " on VECTOR", "cannot load the library");
    }

    @Test
    @Tag("exhaustive")
    void sixteenJvmsShareAFolderAndLeaveNothingInIt() throws Exception {
        List<ChildJvm> children = new ArrayList<>();
        for (int i = 0; i < 16; i++) {
            children.add(new ChildJvm(List.of(), Report.class, "-Djava.io.tmpdir=" + folder));
        }
        for (ChildJvm child : children) {
            assertThat(child.output()).contains(WORD + " on NATIVE");
        }
        assertThat(folder).isEmptyDirectory();
    }
}
