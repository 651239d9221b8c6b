package dev.ransu.internal.sequence;

import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * Makes streams of draws. They split by drawing a batch ahead of time, so a parallel stream has the same values as a
 * sequential one, and no two threads draw at once.
 */
public enum OrderedDraws {
    /** Every operation makes its draws. */
    UNSIZED(Source.ORDERED),
    /** An operation such as {@code count()} may skip the draws, and leave the generator unmoved. */
    SIZED(Source.ORDERED | Source.SIZED);

    /** The size of a stream that has no end. */
    public static final long ENDLESS = Long.MAX_VALUE;

    private final int characteristics;

    OrderedDraws(int characteristics) {
        this.characteristics = characteristics;
    }

    public IntStream ints(long size, IntSupplier draw) {
        return longs(size, draw::getAsInt).mapToInt(value -> (int) value);
    }

    public LongStream longs(long size, LongSupplier draw) {
        return StreamSupport.longStream(new Source(checkSize(size), characteristics, draw), false);
    }

    public DoubleStream doubles(long size, DoubleSupplier draw) {
        return longs(size, () -> Double.doubleToRawLongBits(draw.getAsDouble())).mapToDouble(Double::longBitsToDouble);
    }

    public <T> Stream<T> objects(long size, Supplier<T> draw) {
        Source turns = new Source(checkSize(size), characteristics, () -> 0);
        return StreamSupport.stream(
                new Spliterators.AbstractSpliterator<T>(size, characteristics) {
                    @Override
                    public boolean tryAdvance(Consumer<? super T> action) {
                        return turns.tryAdvance((long _) -> action.accept(draw.get()));
                    }
                },
                false);
    }

    public static long checkSize(long size) {
        if (size < 0) {
            throw new IllegalArgumentException("a stream's size cannot be negative: " + size);
        }
        return size;
    }

    private static final class Source extends Spliterators.AbstractLongSpliterator {
        private final LongSupplier draw;
        private long left;

        Source(long size, int characteristics, LongSupplier draw) {
            super(size, characteristics);
            this.draw = draw;
            this.left = size;
        }

        @Override
        public boolean tryAdvance(LongConsumer action) {
            if (left == 0) {
                return false;
            }
            left--;
            action.accept(draw.getAsLong());
            return true;
        }

        @Override
        public long estimateSize() {
            return left;
        }
    }
}
