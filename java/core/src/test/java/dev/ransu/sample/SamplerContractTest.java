package dev.ransu.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.Threads;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What {@link Sampler} promises of every sampler: the way that the work is cut up changes nothing. */
@ParameterizedClass
@MethodSource("dev.ransu.sample.Subject#all")
class SamplerContractTest {
    @Parameter
    Subject subject;

    /** Both word sizes, each at the start of a word and one unit on. */
    private static List<Rng> starts() {
        Rng wide = Subject.rng(7);
        Rng narrow = Seed.of(7).rng(Algorithm.PCG32);
        List<Rng> starts = List.of(wide.copy(), narrow.copy(), wide, narrow);
        wide.nextInt();
        narrow.nextInt();
        return starts;
    }

    @Test
    void aFillIsSingleDrawsAndASkipEndsAtTheSamePlace() {
        int dimension = subject.sampler().dimension();
        for (Rng start : starts()) {
            for (int draws : new int[] {0, 1, 15, 16, 17, 2500}) {
                Rng single = start.copy();
                long[] expected = new long[draws * dimension];
                for (int i = 0; i < draws; i++) {
                    long[] one = dimension == 1 ? new long[] {subject.next(single)} : subject.draw(single, dimension);
                    System.arraycopy(one, 0, expected, i * dimension, dimension);
                }
                Rng filled = start.copy();
                assertArrayEquals(expected, subject.draw(filled, expected.length));
                Rng skipped = start.copy();
                subject.skip(skipped, draws);
                assertThat(single.save()).isEqualTo(filled.save()).isEqualTo(skipped.save());
            }
        }
    }

    @Test
    void sevenDrawsAndTenAfterARestoreAreSeventeen() {
        int dimension = subject.sampler().dimension();
        Rng rng = Subject.rng(8);
        Object out = subject.newArray(17 * dimension);
        subject.fill(rng, out, 0, 7 * dimension);
        subject.fill(Rng.restore(rng.save()), out, 7 * dimension, 10 * dimension);
        assertArrayEquals(subject.draw(Subject.rng(8), 17 * dimension), Subject.bits(out));
    }

    @Test
    void threadsAndSegmentsGiveTheSameValuesAndState() {
        int length = subject.whole(200_001);
        Rng start = starts().get(2);
        Rng alone = start.copy();
        long[] expected = subject.draw(alone, length);

        Rng two = start.copy();
        Object array = subject.newArray(1 + length);
        subject.fill(two, array, 1, length, Threads.of(2));
        assertArrayEquals(expected, Arrays.copyOfRange(Subject.bits(array), 1, 1 + length));

        Rng seven = start.copy();
        MemorySegment segment =
                MemorySegment.ofArray(new byte[length * (int) subject.layout().byteSize()]);
        subject.fill(seven, segment, Threads.of(7));
        assertArrayEquals(expected, subject.read(segment));
        assertThat(alone.save()).isEqualTo(two.save()).isEqualTo(seven.save());
    }

    @Test
    void aRefusedCallWritesNothingAndMovesNothing() {
        Rng rng = Subject.rng(9);
        int length = 8 * subject.sampler().dimension();
        long size = subject.layout().byteSize();
        Object array = subject.newArray(length);
        assertThatThrownBy(() -> subject.fill(rng, array, 1, length)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> subject.fill(rng, array, -1, length, Threads.of(2)))
                .isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> subject.skip(rng, -1)).hasMessageContaining("backwards");

        MemorySegment segment;
        try (Arena arena = Arena.ofConfined()) {
            segment = arena.allocate(length * size);
            assertThatThrownBy(() -> subject.fill(rng, segment.asReadOnly())).hasMessageContaining("read-only");
            assertThatThrownBy(() -> subject.fill(rng, segment, Threads.of(2))).hasMessageContaining("confined");
            if (size > 1) {
                assertThatThrownBy(() -> subject.fill(rng, segment.asSlice(1))).hasMessageContaining("whole number");
            }
            if (subject.sampler().dimension() > 1) {
                assertThatThrownBy(() -> subject.fill(rng, array, 0, length - 1))
                        .hasMessageContaining("multiple");
                assertThatThrownBy(() -> subject.fill(rng, segment.asSlice(size)))
                        .hasMessageContaining("multiple");
                assertThatThrownBy(() -> subject.next(rng)).isInstanceOf(UnsupportedOperationException.class);
            }
            assertThat(subject.read(segment)).containsOnly(0);
        }
        assertThatThrownBy(() -> subject.fill(rng, segment)).isInstanceOf(IllegalStateException.class);

        assertThat(Subject.bits(array)).containsOnly(0);
        assertThat(rng.save()).isEqualTo(Subject.rng(9).save());
    }

    @Test
    void aSerializedCopyIsEqualAndDrawsTheSame() throws IOException, ClassNotFoundException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(subject.sampler());
        }
        Sampler copy = (Sampler) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        assertThat(copy)
                .isEqualTo(subject.sampler())
                .hasSameHashCodeAs(subject.sampler())
                .isNotEqualTo(Samplers.poisson(1));
        int length = subject.whole(50);
        assertThat(new Subject(copy, subject.layout()).draw(Subject.rng(1), length))
                .isEqualTo(subject.draw(Subject.rng(1), length));
    }
}
