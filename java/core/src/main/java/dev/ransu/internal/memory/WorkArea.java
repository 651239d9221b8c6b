package dev.ransu.internal.memory;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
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
 */
public final class WorkArea implements AutoCloseable {
    /** A longer array serves one borrower and is left to the garbage collector. */
    public static final int LONGEST_KEPT = 1 << 16;

    private static final int START_OF_BLOCK = -1;
    private static final AtomicInteger STACKS = new AtomicInteger();
    private static final ThreadLocal<@Nullable WorkArea> OF_THREAD = new ThreadLocal<>();

    /**
     * A kind of scratch object other than an array. Keep each in a static field.
     *
     * @param <T> the objects' type. They outlive their use, so they must not keep references to a caller's data.
     */
    public static final class Kind<T> {
        private final int stack = newStack();
        private final Supplier<T> factory;

        public Kind(Supplier<T> factory) {
            this.factory = factory;
        }
    }

    /** One stack for each type of array and each kind of object, made when it is first needed. */
    private @Nullable Stack[] stacks = {};

    /** The stack of each current loan, oldest first, with a marker where each open block starts. */
    private int[] loans = new int[16];

    private int loanCount;

    private WorkArea() {}

    static int newStack() {
        return STACKS.getAndIncrement();
    }

    /** Starts a block of loans from this thread's area. */
    public static WorkArea open() {
        WorkArea area = OF_THREAD.get();
        if (area == null) {
            area = new WorkArea();
            OF_THREAD.set(area);
        }
        area.record(START_OF_BLOCK);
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
    @SuppressWarnings("unchecked") // a stack holds arrays of one type
    public <A> A array(ArrayType<A> type, int length) {
        if (length > LONGEST_KEPT) {
            return type.newArray(length);
        }
        Stack stack = stack(type.stack);
        Object array = stack.items[stack.lent];
        if (array == null || Array.getLength(array) < length) {
            // Rounded up, so that a series of ever longer fills replaces the array only a few times.
            array = stack.items[stack.lent] = type.newArray(length <= 1 ? 1 : Integer.highestOneBit(length - 1) << 1);
        }
        lend(stack, type.stack);
        return (A) array;
    }

    /** Lends an object of this kind. */
    @SuppressWarnings("unchecked") // a stack holds objects of one kind
    public <T> T borrow(Kind<T> kind) {
        Stack stack = stack(kind.stack);
        Object item = stack.items[stack.lent];
        if (item == null) {
            item = kind.factory.get();
            stack.items[stack.lent] = item;
        }
        lend(stack, kind.stack);
        return (T) item;
    }

    /** Takes back all that was lent since the matching {@link #open()}. */
    @Override
    public void close() {
        for (int index; (index = loans[--loanCount]) != START_OF_BLOCK; ) {
            stack(index).lent--;
        }
    }

    private Stack stack(int index) {
        Stack stack = index < stacks.length ? stacks[index] : null;
        return stack != null ? stack : addStack(index);
    }

    private Stack addStack(int index) {
        stacks = Arrays.copyOf(stacks, Math.max(stacks.length, index + 1));
        Stack stack = new Stack();
        stacks[index] = stack;
        return stack;
    }

    private void lend(Stack stack, int index) {
        if (stack.lent + 1 == stack.items.length) {
            stack.items = Arrays.copyOf(stack.items, 2 * stack.items.length);
        }
        record(index);
        stack.lent++;
    }

    private void record(int loan) {
        if (loanCount == loans.length) {
            loans = Arrays.copyOf(loans, 2 * loanCount);
        }
        loans[loanCount++] = loan;
    }

    /** The items before index {@code lent} are in use. There is always a place at that index. */
    private static final class Stack {
        @Nullable
        Object[] items = new Object[4];

        int lent;
    }
}
