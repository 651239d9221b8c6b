package dev.ransu.internal.memory;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The scratch memory of one thread, which lets a warm fill run without allocating.
 *
 * {@snippet :
 * try (WorkArea work = WorkArea.open()) {
 *     double[] block = work.doubles(count);
 * }
 * }
 *
 * <p>It lends in stack order: what is borrowed belongs to the borrower until its {@code try} block ends. So a pass of a
 * composition, or a user's callback, may start any other fill, which gets different memory. Borrow only from the
 * innermost open block. A borrowed array may be longer than was asked for, and holds whatever was last left in it.
 *
 * <p>A platform thread keeps its area. There may be millions of virtual threads, so one of those takes an area from a pool
 * for each block. It does not block before the end of that, so only a few areas for each core are ever in use.
 */
public final class WorkArea implements AutoCloseable {
    /** A longer array serves one borrower and is left to the garbage collector. */
    public static final int LONGEST_KEPT = 1 << 16;

    private static final ThreadLocal<@Nullable WorkArea> OF_THREAD = new ThreadLocal<>();

    /**
     * A kind of scratch object other than an array. Keep each in a static field.
     *
     * @param <T> the objects' type. They outlive their use, so they must not keep references to a caller's data.
     */
    public static final class Kind<T> {
        private final Supplier<T> factory;

        public Kind(Supplier<T> factory) {
            this.factory = factory;
        }
    }

    /** An array or other object that the area keeps. Its {@code kind} is an {@link ArrayType} or a {@link Kind}. */
    private record Slot(Object kind, Object item, int length) {}

    /** Of the first {@code count} slots, those before index {@code lent} are in use and the others free. */
    private Slot[] slots = new Slot[8];

    private int count;
    private int lent;

    /** The value of {@code lent} at the start of each open block, outermost first. */
    private int[] marks = new int[8];

    private int depth;

    private final boolean pooled;

    private WorkArea(boolean pooled) {
        this.pooled = pooled;
    }

    /** Starts a block of loans from this thread's area. */
    public static WorkArea open() {
        WorkArea area = Thread.currentThread().isVirtual() ? Pool.take() : ofPlatformThread();
        if (area.depth == area.marks.length) {
            area.marks = Arrays.copyOf(area.marks, 2 * area.depth);
        }
        area.marks[area.depth++] = area.lent;
        return area;
    }

    private static WorkArea ofPlatformThread() {
        WorkArea area = OF_THREAD.get();
        if (area == null) {
            area = new WorkArea(false);
            OF_THREAD.set(area);
        }
        return area;
    }

    public double[] doubles(int length) {
        return array(ArrayType.DOUBLES, length);
    }

    public float[] floats(int length) {
        return array(ArrayType.FLOATS, length);
    }

    public long[] longs(int length) {
        return array(ArrayType.LONGS, length);
    }

    public int[] ints(int length) {
        return array(ArrayType.INTS, length);
    }

    /** Lends an array of at least this length. */
    @SuppressWarnings("unchecked") // a slot's item has the type that its kind makes
    public <A> A array(ArrayType<A> type, int length) {
        Slot slot = nextFree(type);
        if (slot == null || slot.length < length) {
            return newArray(type, length, slot != null);
        }
        lent++;
        return (A) slot.item;
    }

    /** Lends an object of this kind. */
    @SuppressWarnings("unchecked") // a slot's item has the type that its kind makes
    public <T> T borrow(Kind<T> kind) {
        Slot slot = nextFree(kind);
        if (slot == null) {
            slot = add(new Slot(kind, kind.factory.get(), 0));
        }
        lent++;
        return (T) slot.item;
    }

    /** Takes back all that was lent since the matching {@link #open()}. */
    @Override
    public void close() {
        lent = marks[--depth];
        if (pooled) {
            Pool.put(this);
        }
    }

    /** Lends a new array, in place of the next free one if that is of the same type and too short. */
    private <A> A newArray(ArrayType<A> type, int length, boolean replaces) {
        if (length > LONGEST_KEPT) {
            return type.newArray(length);
        }
        // Rounded up, so that a series of ever longer fills replaces the array only a few times.
        int rounded = length <= 1 ? 1 : Integer.highestOneBit(length - 1) << 1;
        A array = type.newArray(rounded);
        Slot slot = new Slot(type, array, rounded);
        if (replaces) {
            slots[lent] = slot;
        } else {
            add(slot);
        }
        lent++;
        return array;
    }

    /** Brings a free slot of this kind, if there is one, to index {@code lent}. A repeated fill finds it there already. */
    @SuppressWarnings("ReferenceEquality") // kinds are singletons
    private @Nullable Slot nextFree(Object kind) {
        for (int index = lent; index < count; index++) {
            Slot slot = slots[index];
            if (slot.kind == kind) {
                if (index != lent) {
                    slots[index] = slots[lent];
                    slots[lent] = slot;
                }
                return slot;
            }
        }
        return null;
    }

    /** Puts a new slot at index {@code lent}, and moves any free one there to the end. */
    private Slot add(Slot slot) {
        if (count == slots.length) {
            slots = Arrays.copyOf(slots, 2 * count);
        }
        slots[count++] = slots[lent];
        slots[lent] = slot;
        return slot;
    }

    /** The idle areas of virtual threads. It takes no lock, for which a thread could wait while it held an area. */
    private static final class Pool {
        /** Blocks nest, so a running thread may hold several areas. */
        private static final int AREAS_PER_CORE = 8;

        private static final AtomicReferenceArray<@Nullable WorkArea> IDLE =
                new AtomicReferenceArray<>(AREAS_PER_CORE * Runtime.getRuntime().availableProcessors());

        static WorkArea take() {
            for (int tried = 0, at = firstIndex(); tried < IDLE.length(); tried++, at = after(at)) {
                WorkArea area = IDLE.get(at);
                if (area != null && IDLE.compareAndSet(at, area, null)) {
                    return area;
                }
            }
            return new WorkArea(true);
        }

        /** Drops the area if the pool is full. */
        static void put(WorkArea area) {
            for (int tried = 0, at = firstIndex(); tried < IDLE.length(); tried++, at = after(at)) {
                if (IDLE.get(at) == null && IDLE.compareAndSet(at, null, area)) {
                    return;
                }
            }
        }

        /** Threads start their search in different places, so that they seldom contend. */
        private static int firstIndex() {
            return Math.floorMod(AREAS_PER_CORE * (int) Thread.currentThread().threadId(), IDLE.length());
        }

        private static int after(int index) {
            return index + 1 == IDLE.length() ? 0 : index + 1;
        }
    }
}
