package dev.ransu;

import java.util.Spliterators;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import java.util.stream.StreamSupport;

/**
 * The source of a stream of draws. It splits by drawing a batch ahead of time, so a parallel stream has the same values
 * as a sequential one, and no two threads draw at once.
 */
final class OrderedDraws extends Spliterators.AbstractLongSpliterator {
    private final LongSupplier draw;
    private long left;

    // It is not SIZED, because then an operation such as count() could skip the draws and leave the generator unmoved.
    private OrderedDraws(long size, LongSupplier draw) {
        super(size, ORDERED);
        this.draw = draw;
        this.left = size;
    }

    static LongStream stream(long size, LongSupplier draw) {
        if (size < 0) {
            throw new IllegalArgumentException("a stream's size cannot be negative: " + size);
        }
        return StreamSupport.longStream(new OrderedDraws(size, draw), false);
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
}
