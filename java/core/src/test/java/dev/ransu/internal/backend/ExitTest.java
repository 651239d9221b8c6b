package dev.ransu.internal.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ransu.Backend;
import dev.ransu.ChildJvm;
import dev.ransu.Seed;
import dev.ransu.noise.Grid;
import dev.ransu.noise.Noise;
import java.io.File;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However a JVM's exit meets the loading of the library, no copy of that is left. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it cannot delete a loaded library")
class ExitTest {
    private static final String ACCESS = "--enable-native-access=ALL-UNNAMED";

    @TempDir
    Path folder;

    @BeforeAll
    static void needsTheLibrary() {
        assumeTrue(NativeSupport.isTried() && Backend.NATIVE.isAvailable());
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "native"})
    void anExitWhileTheCopyExistsWaitsUntilItIsDeleted(String backend) throws Exception {
        // The interpreter keeps the copy there for long enough to be seen.
        assertThat(ChildJvm.run(
                        ExitsMidway.class, ACCESS, "-Xint", "-Djava.io.tmpdir=" + folder, "-Dransu.backend=" + backend))
                .startsWith("exits with ransu-native-");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void duringAnExitOnlyAShutdownHookLoadsTheLibrary() throws Exception {
        assertThat(ChildJvm.run(LoadsInAHook.class, ACCESS, "-Djava.io.tmpdir=" + folder)
                        .lines())
                .containsExactly("the background thread gave up", "the hook got NATIVE");
        assertThat(folder).isEmptyDirectory();
    }

    static final class ExitsMidway {
        private ExitsMidway() {}

        static void main() {
            Thread.ofPlatform().daemon().start(() -> {
                // One block of this is enough work to start a warm-up.
                Noise.value(Seed.of(1)).fbm(8).fill(new float[1 << 16], Grid.of(0, 0, 256, 256));
            });
            var temporary = new File(System.getProperty("java.io.tmpdir"));
            String[] names = {};
            for (long start = System.nanoTime(); names.length == 0 && System.nanoTime() - start < 60e9; ) {
                names = temporary.list();
            }
            System.out.println("exits with ".concat(names[0]));
        }
    }

    static final class LoadsInAHook {
        private LoadsInAHook() {}

        static void main() {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                var outcome = new CompletableFuture<String>();
                BackgroundThread.start(() -> {
                    try {
                        outcome.complete("got " + Backend.preferred());
                    } finally {
                        outcome.complete("gave up");
                    }
                });
                IO.println("the background thread " + outcome.join());
                IO.println("the hook got " + Backend.preferred());
            }));
        }
    }
}
