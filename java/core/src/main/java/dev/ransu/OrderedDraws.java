package dev.ransu;

import java.util.Spliterators;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import java.util.stream.StreamSupport;

/**
 * Draws as a stream's source. It splits by drawing ahead, so a parallel stream has the values of a sequential one, and
 * no two threads draw at once.
 */
final class OrderedDraws extends Spliterators.AbstractLongSpliterator {
    private final LongSupplier draw;
    private long left;

    // Not SIZED: a stream may skip the elements of such a source, and then the generator would not move.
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
