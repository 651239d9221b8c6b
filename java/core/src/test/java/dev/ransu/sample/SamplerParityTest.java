package dev.ransu.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.TestBackends;
import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Backend, buffer and alignment never change a bit. KernelParityTest shows that each backend runs its own kernel. */
@Tag("parity")
class SamplerParityTest {
    private static final byte GUARD = (byte) 0xa5;

    @ParameterizedTest
    @MethodSource("dev.ransu.sample.Subject#all")
    void arraysAndSegmentsOfSeveralBlocksAgreeOnAllBackends(Subject subject) {
        int length = subject.whole(40_003);
        Rng start = Seed.of(3).rng(Algorithm.SPLITMIX64);
        start.nextInt(); // leaves half a word pending
        Rng scalar = start.copy(Backend.SCALAR);
        long[] expected = subject.draw(scalar, length);
        for (Backend backend : TestBackends.accelerated()) {
            Rng rng = start.copy(backend);
            assertArrayEquals(expected, subject.draw(rng, length), backend.name());
            assertThat(rng.save()).isEqualTo(scalar.save());

            rng = start.copy(backend);
            MemorySegment segment = MemorySegment.ofArray(
                    new byte[length * (int) subject.layout().byteSize()]);
            subject.fill(rng, segment);
            assertArrayEquals(expected, subject.read(segment), backend.name());
            assertThat(rng.save()).isEqualTo(scalar.save());
        }
    }

    @ParameterizedTest
    @MethodSource("dev.ransu.sample.Subject#all")
    void shortFillsAtAnyOffsetKeepToTheirPlace(Subject subject) {
        Rng start = Subject.rng(4);
        long[] all = subject.draw(start.copy(Backend.SCALAR), subject.whole(68));
        for (Backend backend : TestBackends.available()) {
            for (int length = 0; length <= 67; length += subject.sampler().dimension()) {
                for (int offset = 0; offset < 8; offset++) {
                    assertSegmentFill(subject, start.copy(backend), offset, Arrays.copyOf(all, length));
                }
                Object array = subject.newArray(length + 6);
                subject.fill(start.copy(backend), array, 3, length);
                long[] expected = new long[length + 6];
                System.arraycopy(all, 0, expected, 3, length);
                assertArrayEquals(expected, Subject.bits(array));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("dev.ransu.sample.Subject#all")
    void theOtherByteOrderGivesTheSameValues(Subject subject) {
        Subject swapped = new Subject(subject.sampler(), subject.layout().withOrder(ByteOrder.BIG_ENDIAN));
        for (Backend backend : TestBackends.available()) {
            assertSegmentFill(
                    swapped, Subject.rng(5).copy(backend), 1, subject.draw(Subject.rng(5), subject.whole(100)));
        }
    }

    private static void assertSegmentFill(Subject subject, Rng rng, int offset, long[] expected) {
        int size = expected.length * (int) subject.layout().byteSize();
        byte[] guards = new byte[8 + offset + size + 64];
        Arrays.fill(guards, GUARD);
        byte[] bytes = guards.clone();
        MemorySegment segment = MemorySegment.ofArray(bytes).asSlice(8 + offset, size);
        subject.fill(rng, segment);
        assertArrayEquals(expected, subject.read(segment), rng::toString);
        segment.fill(GUARD);
        assertArrayEquals(guards, bytes, rng::toString);
    }
}
