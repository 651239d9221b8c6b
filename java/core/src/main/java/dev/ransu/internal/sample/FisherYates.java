package dev.ransu.internal.sample;

import dev.ransu.internal.memory.WorkArea;
import dev.ransu.internal.stream.BitStream;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The Fisher-Yates shuffle (Durstenfeld, "Algorithm 235: Random Permutation", Communications of the ACM 7, 1964), in rising
 * order: item i changes places with a partner drawn from i to the last.
 */
public final class FisherYates {
    /** Each type of array has a loop of its own, in which the arithmetic overlaps the cache misses. */
    public interface Swaps<A> {
        /**
         * Swaps each item from {@code from} to {@code to} with the partner that {@code units[item - base]} gives.
         * Returns the first item whose unit is rejected, or {@code to}.
         */
        int apply(A items, int from, int to, int[] units, int base);
    }

    private static final int BLOCK_UNITS = 1 << 15;

    private FisherYates() {}

    /** Shuffles an array. A round draws at most one unit for each missing partner, so it never takes more than single draws would. */
    public static <A> void shuffle(BitStream stream, A items, int size, Swaps<A> swaps) {
        try (WorkArea work = WorkArea.open()) {
            shuffle(stream, items, size, swaps, work.ints(Math.min(BLOCK_UNITS, size)));
        }
    }

    private static <A> void shuffle(BitStream stream, A items, int size, Swaps<A> swaps, int[] units) {
        for (int item = 0; item < size - 1; ) {
            int count = Math.min(BLOCK_UNITS, size - 1 - item);
            stream.fill(units, 0, count);
            // A rejected unit is passed over, so the next item takes the unit one place further on.
            for (int base = item; item < base + count; base--) {
                item = swaps.apply(items, item, base + count, units, base);
            }
        }
    }

    /** Shuffles a list through an array. */
    @SuppressWarnings("unchecked") // Only the list's own items are put back.
    public static <T extends @Nullable Object> void shuffle(BitStream stream, List<T> list) {
        T[] items = (T[]) list.toArray();
        if (items.length > 1) {
            // Fails on an unmodifiable list while the stream has not moved.
            Consumer<List<T>> writer = ListWriter.of(list);
            shuffle(stream, items, items.length, FisherYates::swapObjects);
            writer.accept(Arrays.asList(items));
        }
    }

    /** An index from {@code item} to the last, as {@link Ranges#below(BitStream, int)} gives it, or -1 if the unit is rejected. */
    static int partner(int unit, int item, int size) {
        int span = size - item;
        long product = Integer.toUnsignedLong(unit) * span;
        long low = product & 0xffffffffL;
        return low < span && low < Integer.remainderUnsigned(-span, span) ? -1 : item + (int) (product >>> 32);
    }

    public static int swapInts(int[] items, int from, int to, int[] units, int base) {
        for (int i = from; i < to; i++) {
            int partner = partner(units[i - base], i, items.length);
            if (partner < 0) {
                return i;
            }
            int item = items[partner];
            items[partner] = items[i];
            items[i] = item;
        }
        return to;
    }

    public static int swapLongs(long[] items, int from, int to, int[] units, int base) {
        for (int i = from; i < to; i++) {
            int partner = partner(units[i - base], i, items.length);
            if (partner < 0) {
                return i;
            }
            long item = items[partner];
            items[partner] = items[i];
            items[i] = item;
        }
        return to;
    }

    public static int swapFloats(float[] items, int from, int to, int[] units, int base) {
        for (int i = from; i < to; i++) {
            int partner = partner(units[i - base], i, items.length);
            if (partner < 0) {
                return i;
            }
            float item = items[partner];
            items[partner] = items[i];
            items[i] = item;
        }
        return to;
    }

    public static int swapDoubles(double[] items, int from, int to, int[] units, int base) {
        for (int i = from; i < to; i++) {
            int partner = partner(units[i - base], i, items.length);
            if (partner < 0) {
                return i;
            }
            double item = items[partner];
            items[partner] = items[i];
            items[i] = item;
        }
        return to;
    }

    public static int swapObjects(@Nullable Object[] items, int from, int to, int[] units, int base) {
        for (int i = from; i < to; i++) {
            int partner = partner(units[i - base], i, items.length);
            if (partner < 0) {
                return i;
            }
            Object item = items[partner];
            items[partner] = items[i];
            items[i] = item;
        }
        return to;
    }
}
