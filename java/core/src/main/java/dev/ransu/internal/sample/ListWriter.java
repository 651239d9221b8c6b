package dev.ransu.internal.sample;

import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts items in the places of a list, in linear time. Setting by index is slow in linked and copy-on-write lists. */
final class ListWriter {
    private ListWriter() {}

    /**
     * Returns a function that overwrites this list, which is not empty, with as many items.
     *
     * @throws UnsupportedOperationException if the list cannot be changed
     */
    static <T extends @Nullable Object> Consumer<List<T>> of(List<T> list) {
        try {
            ListIterator<T> places = list.listIterator();
            places.set(places.next());
            return items -> setEach(list, items);
        } catch (UnsupportedOperationException _) {
            // A copy-on-write list has no iterator that sets. Others avoid replaceAll, which invalidates an ArrayList's
            // sublists.
            list.replaceAll(item -> item);
            return items -> replaceAll(list, items);
        }
    }

    private static <T extends @Nullable Object> void setEach(List<T> list, List<T> items) {
        ListIterator<T> places = list.listIterator();
        for (T item : items) {
            places.next();
            places.set(item);
        }
    }

    @SuppressWarnings("ReferenceEquality") // equal items are still different items
    private static <T extends @Nullable Object> void replaceAll(List<T> list, List<T> items) {
        Iterator<T> forward = items.iterator();
        list.replaceAll(_ -> forward.next());
        // A reversed view replaces from its last place to its first.
        Iterator<T> placed = list.iterator();
        if (items.stream().anyMatch(item -> item != placed.next())) {
            Iterator<T> backward = items.reversed().iterator();
            list.replaceAll(_ -> backward.next());
        }
    }
}
