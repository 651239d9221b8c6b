package dev.ransu;

import static java.lang.foreign.ValueLayout.JAVA_BOOLEAN;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.channels.FileChannel.MapMode.READ_WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ransu.internal.memory.MappedFiles;
import dev.ransu.noise.Grid;
import dev.ransu.noise.Noise;
import dev.ransu.noise.Points;
import dev.ransu.sample.Samplers;
import dev.ransu.sample.Sobol;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A mapped file that shrinks gives an error at the fill. Each backend has a JVM of its own, which a failure may kill. */
@EnabledOnOs(OS.LINUX)
class MappedFileTest {
    @ParameterizedTest
    @MethodSource("dev.ransu.TestBackends#available")
    void aFileThatShrinksGivesAnErrorAndLeavesTheGeneratorWhereItWas(Backend backend, @TempDir Path folder)
            throws Exception {
        String output = ChildJvm.run(
                Child.class,
                ChildJvm.VECTOR_MODULE,
                "--enable-native-access=ALL-UNNAMED",
                // The copies reach C2 at a known call, and the kernels are not waited for.
                "-XX:CompileCommand=quiet",
                "-XX:CompileCommand=BackgroundCompilation,dev.ransu.internal.memory.MappedFiles::*,false",
                "-XX:ErrorFile=" + folder.resolve("crash.log"),
                "-Dransu.backend=" + backend,
                "-Dfolder=" + folder);
        assertThat(output).contains("survived on " + backend);
    }

    /** One way for a segment to reach a kernel. */
    private record Route(String name, BiConsumer<Rng, MemorySegment> fill) {}

    static final class Child {
        private static final int BYTES = 1 << 20;
        /** Far more than is filled before another thread can shrink the file. It is sparse, so it takes no room. */
        private static final long ENDLESS = 1L << 34;

        private static final int CALLS_FOR_C2 = 20_000;
        private static final Path FOLDER = Path.of(System.getProperty("folder"));
        private static final Threads TWO = Threads.of(2);
        private static final Noise NOISE = Noise.perlin(Seed.of(1)).fbm(2);
        private static final ValueLayout.OfDouble SWAPPED = JAVA_DOUBLE.withOrder(BIG_ENDIAN);

        /** These fill a segment of any length. */
        private static final List<Route> ROUTES = List.of(
                new Route("ints", (rng, out) -> rng.fill(out, JAVA_INT)),
                new Route("doubles", (rng, out) -> rng.fill(out, JAVA_DOUBLE)),
                new Route("swapped doubles", (rng, out) -> rng.fill(out, SWAPPED)),
                new Route("longs on threads", (rng, out) -> rng.fill(out, JAVA_LONG, TWO)),
                new Route("normals", (rng, out) -> Samplers.normal(0, 1).fill(rng, out, JAVA_DOUBLE)),
                new Route(
                        "normals on threads",
                        (rng, out) -> Samplers.normal(0, 1).fill(rng, out, JAVA_FLOAT, TWO)),
                new Route("gammas", (rng, out) -> Samplers.gamma(2, 1).fill(rng, out, SWAPPED)),
                new Route("dice", (rng, out) -> Samplers.ints(1, 7).fill(rng, out, JAVA_INT)),
                new Route("booleans", (rng, out) -> Samplers.bernoulli(0.9).fill(rng, out, JAVA_BOOLEAN)),
                new Route("exp in place", (_, out) -> BulkMath.exp(out, out, JAVA_FLOAT)),
                new Route("swapped exp", (_, out) -> BulkMath.exp(out, out, SWAPPED)),
                new Route("exp on threads", (_, out) -> BulkMath.exp(out, out, JAVA_DOUBLE, TWO)),
                new Route("Sobol points", (_, out) -> Sobol.of(4).fill(0, out, JAVA_DOUBLE)),
                new Route("a grid", (_, out) -> NOISE.fill(out, gridFor(out))),
                new Route("a grid on threads", (_, out) -> NOISE.fill(out, gridFor(out), TWO)));

        /** These need ordinary memory of the segment's size. */
        private static final List<Route> SHORT_ROUTES = List.of(
                new Route("a source", (_, in) -> BulkMath.log(in, memoryLike(in), JAVA_DOUBLE)),
                new Route("a target", (_, out) -> BulkMath.exp(memoryLike(out), out, JAVA_DOUBLE)),
                new Route("points", (_, out) -> NOISE.fill(out, Points.of(new double[(int) out.byteSize() / 4]))));

        private Child() {}

        static void main() throws Exception {
            copiesReportTheirOwnFaults();
            for (List<Route> routes : List.of(ROUTES, SHORT_ROUTES)) {
                for (Route route : routes) {
                    anIntactFileGetsTheValuesOfOrdinaryMemory(route);
                    aFileThatHasShrunkIsRefused(route);
                }
            }
            for (Route route : ROUTES) {
                aFileShrinksDuringTheFill(route);
            }
            aSourceShrinksDuringTheFill();
            noiseNeedsOnlyThePartThatItWrites();
            IO.println("survived on " + Backend.preferred());
        }

        /** Interpreted, and then compiled, where the JVM alone would throw after the call had returned. */
        private static void copiesReportTheirOwnFaults() throws IOException {
            try (FileChannel file = newFile()) {
                MemorySegment pages = file.map(READ_WRITE, 0, BYTES, Arena.global());
                file.truncate(BYTES / 2);
                byte[] bytes = new byte[8];
                for (BiConsumer<MemorySegment, Integer> copy : List.<BiConsumer<MemorySegment, Integer>>of(
                        (segment, at) -> MappedFiles.write(bytes, 0, segment, JAVA_BYTE, at, bytes.length),
                        (segment, at) -> MappedFiles.read(segment, JAVA_BYTE, at, bytes, bytes.length),
                        (segment, at) -> MappedFiles.checkEnd(segment, at + 1L))) {
                    for (int i = 0; i <= 2 * CALLS_FOR_C2; i++) {
                        copy.accept(pages, i % 1000);
                        if (i % 1000 == 0) {
                            fails("copy " + i, () -> copy.accept(pages, BYTES / 2));
                        }
                    }
                }
            }
        }

        private static void anIntactFileGetsTheValuesOfOrdinaryMemory(Route route) throws IOException {
            try (FileChannel file = newFile()) {
                MemorySegment mapped = file.map(READ_WRITE, 0, BYTES / 4, Arena.global());
                MemorySegment ordinary = memoryLike(mapped);
                Rng rng = underway(Algorithm.XOSHIRO256_PLUS_PLUS);
                Rng twin = rng.copy();
                route.fill.accept(rng, mapped);
                route.fill.accept(twin, ordinary);
                assertThat(mapped.mismatch(ordinary)).as(route.name).isEqualTo(-1);
                assertThat(rng.save()).as(route.name).isEqualTo(twin.save());
            }
        }

        @SuppressWarnings("restricted")
        private static void aFileThatHasShrunkIsRefused(Route route) throws IOException {
            try (FileChannel file = newFile()) {
                MemorySegment whole = file.map(READ_WRITE, 0, BYTES, Arena.global());
                List<MemorySegment> segments = List.of(
                        whole,
                        whole.asSlice(BYTES / 2 - 255, 512),
                        whole.reinterpret(BYTES),
                        MemorySegment.ofBuffer(file.map(READ_WRITE, 0, BYTES)),
                        MemorySegment.ofBuffer(file.map(READ_WRITE, 0, BYTES).asFloatBuffer()));
                file.truncate(BYTES / 2);
                for (MemorySegment segment : segments) {
                    Rng rng = underway(Algorithm.XOSHIRO256_PLUS_PLUS);
                    failsInPlace(route.name + " in " + segment, rng, () -> route.fill.accept(rng, segment));
                }
                MemorySegment left = whole.asSlice(0, BYTES / 2);
                assertThat(left.mismatch(memoryLike(left))).as(route.name).isEqualTo(-1);
            }
        }

        private static void aFileShrinksDuringTheFill(Route route) throws Exception {
            Rng unused = Seed.of(1).rng(Algorithm.PCG32);
            for (Rng rng : List.of(unused, underway(Algorithm.MT19937), underway(Algorithm.XOSHIRO256_PLUS_PLUS))) {
                try (FileChannel file = newFile()) {
                    MemorySegment out = file.map(READ_WRITE, 0, ENDLESS, Arena.global());
                    FutureTask<?> shrinking = shrinkOnceWritten(file, out);
                    failsInPlace(route.name + " on " + rng, rng, () -> route.fill.accept(rng, out));
                    shrinking.get();
                }
            }
        }

        private static void aSourceShrinksDuringTheFill() throws Exception {
            try (FileChannel sourceFile = newFile();
                    FileChannel targetFile = newFile()) {
                MemorySegment source = sourceFile.map(READ_WRITE, 0, ENDLESS, Arena.global());
                MemorySegment target = targetFile.map(READ_WRITE, 0, ENDLESS, Arena.global());
                FutureTask<?> shrinking = shrinkOnceWritten(sourceFile, target);
                fails("a source", () -> BulkMath.exp(source.asReadOnly(), target, JAVA_DOUBLE));
                shrinking.get();
            }
        }

        private static void noiseNeedsOnlyThePartThatItWrites() throws IOException {
            try (FileChannel file = newFile()) {
                MemorySegment out = file.map(READ_WRITE, 0, BYTES, Arena.global());
                file.truncate(BYTES / 2);
                NOISE.fill(out, Grid.of(0, BYTES / 8));
                assertThat(out.getAtIndex(JAVA_FLOAT, 77)).isEqualTo(NOISE.at(77));
            }
        }

        private static void failsInPlace(String what, Rng rng, Runnable fill) {
            Rng twin = rng.copy();
            fails(what, fill);
            assertThat(rng.save()).as(what).isEqualTo(twin.save());
            assertThat(rng.nextInt()).as(what).isEqualTo(twin.nextInt());
        }

        /** Only an error that was caught within the call has this message. */
        private static void fails(String what, Runnable fill) {
            assertThatThrownBy(fill::run, what)
                    .isInstanceOf(InternalError.class)
                    .hasMessageContaining("file has shrunk");
        }

        private static FutureTask<?> shrinkOnceWritten(FileChannel file, MemorySegment watched) {
            MemorySegment start = watched.asSlice(0, 1024);
            MemorySegment zeros = memoryLike(start);
            FutureTask<?> task = new FutureTask<>(() -> {
                while (start.mismatch(zeros) < 0) {
                    Thread.onSpinWait();
                }
                return file.truncate(0);
            });
            Thread.ofPlatform().daemon().start(task);
            return task;
        }

        /** Has values in its buffer, and is half way through a word if its words have 64 bits. */
        private static Rng underway(Algorithm algorithm) {
            Rng rng = Seed.of(1).rng(algorithm);
            for (int i = 0; i < 101; i++) {
                rng.nextInt();
            }
            return rng;
        }

        private static Grid gridFor(MemorySegment out) {
            return Grid.of(0, 0, 128, (int) (out.byteSize() / Float.BYTES / 128));
        }

        private static MemorySegment memoryLike(MemorySegment segment) {
            return Arena.ofAuto().allocate(segment.byteSize());
        }

        private static FileChannel newFile() throws IOException {
            return FileChannel.open(
                    Files.createTempFile(FOLDER, null, null), StandardOpenOption.READ, StandardOpenOption.WRITE);
        }
    }
}
