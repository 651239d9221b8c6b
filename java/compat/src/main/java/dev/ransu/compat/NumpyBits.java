package dev.ransu.compat;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Rng;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A NumPy bit generator, PCG64 or MT19937, with the draws that {@code RandomState} and {@code Generator} share. */
final class NumpyBits implements NumpyWords {
    /** The most words that a fill draws at once. They stay in the L1 cache. */
    static final int BLOCK = 2048;

    private static final long NO_SPARE = -1;

    /** Callers draw doubles directly from this, because Ransu and NumPy make them the same way on both engines. */
    final Rng rng;

    /** The backend that the user has named, if any. Asking the generator would wait for the default one to load. */
    final @Nullable Backend named;

    private final boolean wide;

    /** The unused half of a 64-bit word. An Rng would drop it at the next wide draw, but NumPy keeps it. */
    private long spareHalf;

    NumpyBits(Rng rng) {
        this(rng, NO_SPARE, null);
    }

    private NumpyBits(Rng rng, long spareHalf, @Nullable Backend named) {
        this.rng = rng;
        this.wide = rng.algorithm().wordBits() == Long.SIZE;
        this.spareHalf = spareHalf;
        this.named = named;
    }

    long next32() {
        if (spareHalf != NO_SPARE) {
            long half = spareHalf;
            spareHalf = NO_SPARE;
            return half;
        }
        long word = rng.nextWord();
        if (wide) {
            spareHalf = word >>> 32;
        }
        return word & HostChecks.MAX_UINT32;
    }

    @Override
    public long next64() {
        return wide ? rng.nextWord() : swapHalves(rng.nextLong());
    }

    @Override
    public double nextDouble() {
        return rng.nextDouble();
    }

    /** Returns the double that NumPy would have made of the bits of a {@link #next64}. */
    double toDouble(long word) {
        long top = wide ? word >>> 11 : ((word >>> 37) << 26) | ((word & HostChecks.MAX_UINT32) >>> 6);
        return top * 0x1p-53;
    }

    /** Fills the start of an array with one or more successive values of {@link #next32}. */
    void fill32(int[] out, int count) {
        int at = 0;
        if (spareHalf != NO_SPARE) {
            out[at++] = (int) next32();
        }
        int paired = (count - at) & ~1; // only this class may hold half of a word
        rng.fill(out, at, paired);
        if (at + paired < count) {
            out[count - 1] = (int) next32();
        }
    }

    /** Fills the start of an array with successive values of {@link #next64}. */
    void fill64(long[] out, int count) {
        rng.fill(out, 0, count);
        if (!wide) {
            for (int i = 0; i < count; i++) {
                out[i] = swapHalves(out[i]);
            }
        }
    }

    /** NumPy takes the first of two 32-bit words as the high half, and an Rng takes it as the low half. */
    private static long swapHalves(long word) {
        return Long.rotateLeft(word, Integer.SIZE);
    }

    /** Draws an integer from 0 to {@code max} by masked rejection. Draws nothing if {@code max} is 0. */
    long masked(long max) {
        if (max == 0) {
            return 0;
        }
        return max >>> 32 == 0 ? Bounded.masked(this::next32, max) : Bounded.masked(this::next64, max);
    }

    /** Draws an integer from 0 to {@code max} by Lemire's method. Draws nothing if {@code max} is 0. */
    long lemire(long max) {
        if (max == 0) {
            return 0;
        }
        return max >>> 32 == 0 ? Bounded.lemire32(this::next32, max) : Bounded.lemire64(this::next64, max);
    }

    void shuffle(int[] items) {
        HostShuffles.downward(items, this::masked);
    }

    /** Checks a parameter as NumPy does, by its sign bit: -0.0 is refused and NaN is accepted. */
    static void checkNotNegative(String name, double value) {
        if (Double.compare(value, 0) < 0) {
            throw new IllegalArgumentException(name + " must not be negative, but is " + value);
        }
    }

    /** Copies to a backend, or to the same one if that is null. */
    NumpyBits copy(@Nullable Backend backend) {
        return backend == null
                ? new NumpyBits(rng.copy(), spareHalf, named)
                : new NumpyBits(rng.copy(backend), spareHalf, backend);
    }

    HostStateFormat.Writer writeTo(HostStateFormat.Writer out) {
        return out.rng(rng).number(spareHalf);
    }

    static NumpyBits readFrom(HostStateFormat.Reader in, Algorithm... expected) {
        return new NumpyBits(in.rng(expected), in.number(NO_SPARE, HostChecks.MAX_UINT32), null);
    }

    /** {@code PCG64(seeds)}. */
    static NumpyBits pcg64(NumpySeedSequence seeds) {
        long[] words = seeds.generateState(8);
        long[] halves = new long[4]; // PCG's 128-bit initstate and initseq, each high half first
        Arrays.setAll(halves, i -> words[2 * i] | (words[2 * i + 1] << 32));
        long incrementHigh = (halves[2] << 1) | (halves[3] >>> 63);
        long incrementLow = (halves[3] << 1) | 1;
        // The state is one step on from start + increment.
        long low = halves[1] + incrementLow;
        long high = halves[0] + incrementHigh + (Long.compareUnsigned(low, incrementLow) < 0 ? 1 : 0);
        Rng rng = Rng.ofState(Algorithm.PCG64, high, low, incrementHigh, incrementLow);
        rng.nextWord();
        return new NumpyBits(rng);
    }

    /** {@code MT19937(seeds)}. NumPy sets the first word to 2^31, and outputs the last one before any twist. */
    static NumpyBits mt19937(NumpySeedSequence seeds) {
        long[] words = seeds.generateState(TwisterArrays.LENGTH);
        words[0] = TwisterArrays.TOP_BIT;
        return new NumpyBits(TwisterArrays.toRng(words, TwisterArrays.LENGTH - 1));
    }
}
