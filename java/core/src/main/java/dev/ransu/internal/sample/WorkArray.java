package dev.ransu.internal.sample;

import java.lang.reflect.Array;
import java.util.function.IntFunction;

/** An array that each thread keeps for one purpose. It grows on demand, since one draw may be longer than a block. */
final class WorkArray<A> {
    /** Longer arrays serve one call and are left to the garbage collector. */
    static final int LONGEST_KEPT = 1 << 16;

    @SuppressWarnings("ThreadLocalUsage") // every WorkArray is held by a static field
    private final ThreadLocal<A> kept = new ThreadLocal<>();

    private final IntFunction<A> factory;

    WorkArray(IntFunction<A> factory) {
        this.factory = factory;
    }

    /** Returns an array of at least this length, with any contents. */
    A get(int length) {
        A array = kept.get();
        return array != null && Array.getLength(array) >= length ? array : grow(length);
    }

    private A grow(int length) {
        A array = factory.apply(length);
        if (length <= LONGEST_KEPT) {
            kept.set(array);
        }
        return array;
    }
}
