package dev.ransu.compat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;

/** What the hosts' shuffles have in common. */
final class HostShuffles {
    private HostShuffles() {}

    /**
     * Runs the Fisher-Yates shuffle from the last item down. {@code upTo} draws an index from 0 to its argument.
     *
     * <p>See R. Durstenfeld, "Algorithm 235: Random Permutation", Communications of the ACM 7(7), 1964.
     */
    static void downward(int[] items, LongUnaryOperator upTo) {
        for (int i = items.length - 1; i > 0; i--) {
            swap(items, i, upTo.applyAsLong(i));
        }
    }

    static void swap(int[] items, int i, long j) {
        int item = items[i];
        items[i] = items[(int) j];
        items[(int) j] = item;
    }

    /** Returns 0..n-1 after {@code shuffle}. */
    static int[] permutation(int n, Consumer<int[]> shuffle) {
        int[] items = IntStream.range(0, n).toArray();
        shuffle.accept(items);
        return items;
    }

    /** Moves the items of a list as {@code shuffle} moves those of an array, in linear time for any kind of list. */
    static <T> void reorder(List<T> items, Consumer<int[]> shuffle) {
        List<T> before = new ArrayList<>(items);
        if (before.size() < 2) {
            return;
        }
        items.set(0, before.getFirst()); // an unmodifiable list must fail before anything is drawn
        List<T> after = Arrays.stream(permutation(before.size(), shuffle))
                .mapToObj(before::get)
                .toList();
        try {
            ListIterator<T> slots = items.listIterator();
            for (T item : after) {
                slots.next();
                slots.set(item);
            }
        } catch (UnsupportedOperationException _) {
            replaceAtOnce(items, after);
        }
    }

    /**
     * Reorders a copy-on-write list, whose iterator does not support {@code set} and whose own {@code set} takes O(n).
     */
    @SuppressWarnings("ReferenceEquality") // equal items are still different items
    private static <T> void replaceAtOnce(List<T> items, List<T> after) {
        // replaceAll visits a reversed view from its last element to its first, so that order is tried second.
        for (List<T> order : List.of(after, after.reversed())) {
            Iterator<T> replacements = order.iterator();
            items.replaceAll(_ -> replacements.next());
            if (IntStream.range(0, after.size()).allMatch(i -> items.get(i) == after.get(i))) {
                return;
            }
        }
    }
}
