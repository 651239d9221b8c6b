package dev.ransu.compat;

import dev.ransu.Backend;
import dev.ransu.Rng;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * CPython's MT19937 and its basic draws. An {@link Rng} knows only its position in the stream, so this class counts
 * words, to know where in its array of 624 Python would be.
 */
final class PythonBits {
    private static final int LENGTH = TwisterArrays.LENGTH;

    private final Rng rng;

    /** The backend that the user has named, if any. Asking the generator would wait for the default one to load. */
    final @Nullable Backend named;

    /** The low 31 bits of the first array's first word, which cannot be recovered from the stream. */
    private final long firstLowBits;

    /** The index of the next word, counted from the start of the first array. */
    private long index;

    /** Starts as seeding leaves Python: at the end of an array. */
    PythonBits(Rng rng) {
        this(rng, null, 0, LENGTH);
    }

    private PythonBits(Rng rng, @Nullable Backend named, long firstLowBits, long index) {
        this.rng = rng;
        this.named = named;
        this.firstLowBits = firstLowBits;
        this.index = index;
    }

    /** Starts from 624 words and an index, which {@link PythonState} has checked to be in range. */
    static PythonBits of(long[] internalState) {
        int index = (int) internalState[LENGTH];
        Rng rng = TwisterArrays.toRng(internalState, index);
        if (index == 0 && TwisterArrays.toArray(rng, 0)[0] != internalState[0]) {
            throw new IllegalArgumentException(
                    "at index 0 the words must be 624 consecutive words of MT19937; only index 1 to 624 takes any");
        }
        return new PythonBits(rng, null, internalState[0] & ~TwisterArrays.TOP_BIT, index);
    }

    /** Returns the 624 words and the index. Python twists only when it needs a word, so it rests at 624, not at 0. */
    long[] internalState() {
        int inArray = (int) (index <= LENGTH ? index : (index - 1) % LENGTH + 1);
        long[] state = Arrays.copyOf(TwisterArrays.toArray(rng, inArray), LENGTH + 1);
        if (index <= LENGTH) {
            state[0] = (state[0] & TwisterArrays.TOP_BIT) | firstLowBits;
        }
        state[LENGTH] = inArray;
        return state;
    }

    double nextDouble() {
        index += 2;
        return rng.nextDouble();
    }

    void fill(double[] out, int offset, int length) {
        rng.fill(out, offset, length);
        index += 2L * length;
    }

    void fill(MemorySegment out) {
        rng.fill(out, ValueLayout.JAVA_DOUBLE_UNALIGNED);
        index += out.byteSize() / Integer.BYTES;
    }

    /** Fills with whole words, low byte first, and then with the top bytes of one more. */
    void fill(byte[] out) {
        int whole = out.length & -Integer.BYTES;
        rng.fill(
                MemorySegment.ofArray(out).asSlice(0, whole),
                ValueLayout.JAVA_INT_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN));
        index += whole / Integer.BYTES;
        long last = whole < out.length ? topBits(Byte.SIZE * (out.length - whole)) : 0;
        for (int i = whole; i < out.length; i++, last >>>= Byte.SIZE) {
            out[i] = (byte) last;
        }
    }

    BigInteger bits(int count) {
        int[] words = new int[Math.ceilDiv(count, Integer.SIZE)];
        for (int i = 0; i < words.length; i++) {
            words[i] = (int) topBits(Math.min(Integer.SIZE, count - Integer.SIZE * i));
        }
        return IntegerWords.join(words);
    }

    /**
     * Draws an integer from 0 to n - 1 by rejection. Python uses the bit length of n rather than of n - 1, so half of
     * the draws are rejected when n is a power of two.
     */
    long below(long n) {
        int bits = Long.SIZE - Long.numberOfLeadingZeros(n);
        long value;
        do {
            value = bits <= Integer.SIZE ? topBits(bits) : topBits(Integer.SIZE) | (topBits(bits - Integer.SIZE) << 32);
        } while (value >= n);
        return value;
    }

    Backend backend() {
        return rng.backend();
    }

    /** Copies to a backend, or to the same one if that is null. */
    PythonBits copy(@Nullable Backend backend) {
        return backend == null
                ? new PythonBits(rng.copy(), named, firstLowBits, index)
                : new PythonBits(rng.copy(backend), backend, firstLowBits, index);
    }

    HostStateFormat.Writer writeTo(HostStateFormat.Writer out) {
        return out.rng(rng);
    }

    private long topBits(int count) {
        index++;
        return rng.nextWord() >>> (Integer.SIZE - count);
    }
}
