package dev.ransu.internal.backend;

import static dev.ransu.ChildJvm.VECTOR_MODULE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ransu.Backend;
import dev.ransu.ChildJvm;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A library that computes wrongly is never used, and one that has never been run is used only by name. */
@EnabledOnOs(value = OS.LINUX, architectures = "amd64")
class LoadGuardTest {
    private static final String WORD = "word 4123659995";

    @TempDir
    Path folder;

    @BeforeAll
    static void needsEveryBackend() {
        assumeTrue(Backend.NATIVE.isAvailable() && Backend.VECTOR.isAvailable());
    }

    @Test
    void aLibraryThatGivesAWrongAnswerIsPassedOver() throws Exception {
        // The low half of SplitMix64's first multiplier, with one bit changed.
        String wrong = library().replace("\271\345\344\034", "\273\345\344\034");
        assertThat(report("linux", wrong, "-Dransu.backend=auto"))
                .contains(WORD + " on VECTOR", "wrong answer in its self-test");
    }

    @Test
    void aWorkingLibraryOnAnUntriedPlatformLoadsOnlyByName() throws Exception {
        assertThat(report("freebsd", library(), "-Dransu.backend=auto"))
                .contains(WORD + " on VECTOR", "never been run on freebsd-x86_64");
        assertThat(report("freebsd", library(), "-Dransu.backend=native")).contains(WORD + " on NATIVE");
    }

    @ParameterizedTest
    @CsvSource({
        "Linux,      amd64,   linux-x86_64,   .so,    true",
        "Linux,      aarch64, linux-aarch64,  .so,    false",
        "Mac OS X,   x86_64,  macos-x86_64,   .dylib, false",
        "Mac OS X,   aarch64, macos-aarch64,  .dylib, false",
        "Windows 11, amd64,   windows-x86_64, .dll,   true"
    })
    void eachPlatformOfAReleaseIsFoundByTheJvmsNames(String os, String cpu, String name, String suffix, boolean tried) {
        Platform platform = Platform.of(os, cpu);
        assertThat(platform.name()).isEqualTo(name);
        assertThat(platform.librarySuffix()).isEqualTo(suffix);
        assertThat(platform.isTried()).isEqualTo(tried);
    }

    /** One character for each byte. */
    private static String library() throws IOException {
        try (InputStream in = NativeLibrary.class.getResourceAsStream("linux-x86_64/libransu.so")) {
            return new String(in.readAllBytes(), ISO_8859_1);
        }
    }

    /** Runs a JVM that takes itself to be on this system, and finds this library for it. */
    private String report(String os, String library, String flag) throws Exception {
        Path resources = Files.createDirectories(folder.resolve("dev/ransu/internal/backend/" + os + "-x86_64"));
        Files.writeString(resources.resolve("libransu.so"), library, ISO_8859_1);
        String classPath = folder + File.pathSeparator + System.getProperty("java.class.path");
        return ChildJvm.run(LoadingTest.Report.class, VECTOR_MODULE, "-Dos.name=" + os, flag, "-cp", classPath);
    }
}
