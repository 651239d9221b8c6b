package dev.ransu;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** C checks nothing, so Java must: each backend takes the same memory, and refuses the rest in the same way. */
@ParameterizedClass
@MethodSource("dev.ransu.TestBackends#available")
class SegmentFillTest {
    /** Long enough to go straight to the kernel. */
    private static final int BYTES = 1 << 16;

    private final Rng rng;

    SegmentFillTest(Backend backend) {
        rng = Rng.ofSeed(Algorithm.MT19937, 5489).copy(backend);
    }

    @Test
    void readOnlyMemoryIsRefused(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("zeros"), new byte[BYTES]);
        try (Arena arena = Arena.ofConfined();
                FileChannel channel = FileChannel.open(file)) {
            MemorySegment[] segments = {
                arena.allocate(BYTES).asReadOnly(),
                MemorySegment.ofArray(new byte[BYTES]).asReadOnly(),
                channel.map(FileChannel.MapMode.READ_ONLY, 0, BYTES, arena)
            };
            for (MemorySegment segment : segments) {
                assertRefused(IllegalArgumentException.class, "read-only", () -> rng.fill(segment, JAVA_INT));
                assertThat(segment.toArray(JAVA_BYTE)).containsOnly(0);
            }
        }
    }

    @Test
    void aClosedArenaIsRefused() {
        MemorySegment segment;
        try (Arena arena = Arena.ofShared()) {
            segment = arena.allocate(BYTES);
        }
        assertRefused(IllegalStateException.class, "closed", () -> rng.fill(segment, JAVA_INT));
    }

    @Test
    void anotherThreadsSegmentIsRefused() {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment segment = arena.allocate(BYTES);
            CompletableFuture.runAsync(
                            () -> assertRefused(
                                    WrongThreadException.class, "confined", () -> rng.fill(segment, JAVA_INT)),
                            task -> Thread.ofPlatform().start(task))
                    .join();
        }
    }

    @Test
    void aPartValueOrAnotherTypeIsRefused() {
        MemorySegment segment = MemorySegment.ofArray(new byte[12]);
        assertRefused(IllegalArgumentException.class, "whole number", () -> rng.fill(segment, JAVA_DOUBLE));
        assertRefused(IllegalArgumentException.class, "byte", () -> rng.fill(segment, JAVA_BYTE));
        assertThat(segment.toArray(JAVA_BYTE)).containsOnly(0);
    }

    @Test
    void aRangeOutsideTheArrayIsRefused() {
        Class<IndexOutOfBoundsException> outside = IndexOutOfBoundsException.class;
        assertRefused(outside, "out of bounds", () -> rng.fill(new long[1], 0, 2));
        assertRefused(outside, "out of bounds", () -> rng.fill(new int[BYTES], -1, BYTES));
        assertRefused(outside, "out of bounds", () -> rng.fill(new float[BYTES], 1, -1));
        assertRefused(outside, "out of bounds", () -> rng.fill(new double[BYTES], 1, Integer.MAX_VALUE));
    }

    @Test
    void aByteArrayTakesEitherByteOrder() {
        for (ByteOrder order : new ByteOrder[] {ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN}) {
            Rng singles = rng.copy();
            byte[] bytes = new byte[1 + BYTES];
            rng.fill(MemorySegment.ofArray(bytes).asSlice(1), JAVA_LONG.withOrder(order));
            for (ByteBuffer in = ByteBuffer.wrap(bytes, 1, BYTES).order(order); in.hasRemaining(); ) {
                assertThat(in.getLong()).isEqualTo(singles.nextLong());
            }
        }
    }

    @Test
    void aMappedFileIsFilled(@TempDir Path folder) throws IOException {
        Path file = Files.createFile(folder.resolve("words"));
        try (Arena arena = Arena.ofConfined();
                FileChannel channel = FileChannel.open(file, READ, WRITE)) {
            rng.fill(channel.map(FileChannel.MapMode.READ_WRITE, 0, BYTES, arena), JAVA_INT);
        }
        ByteBuffer words = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.nativeOrder());
        // The C++ standard gives the 10,000th word.
        assertThat(Integer.toUnsignedLong(words.asIntBuffer().get(9999))).isEqualTo(4123659995L);
    }

    private void assertRefused(Class<? extends RuntimeException> type, String cause, ThrowingCallable fill) {
        byte[] before = rng.save();
        assertThatThrownBy(fill).isExactlyInstanceOf(type).hasMessageContaining(cause);
        assertThat(rng.save()).isEqualTo(before);
    }
}
