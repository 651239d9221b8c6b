package dev.ransu.compat;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Rng;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;

/**
 * NumPy's {@code RandomState}, which is MT19937, and so the functions behind {@code numpy.random.seed}. A call with
 * {@code size=n} equals n calls here. Integers are those of {@code dtype=int64}.
 */
public final class NumpyRandomState {
    private static final String HOST = "numpy-legacy";

    private NumpyBits bits;
    private final PolarNormal normals;

    private NumpyRandomState(NumpyBits bits, double spareNormal) {
        this.bits = bits;
        this.normals = new PolarNormal(Math.nextDown(1.0), spareNormal);
    }

    /** {@code RandomState(seed)}, for a seed from 0 to 2<sup>32</sup> - 1. */
    public static NumpyRandomState of(long seed) {
        return new NumpyRandomState(new NumpyBits(seeded(seed)), Double.NaN);
    }

    /** {@code RandomState(list)}, for one or more 32-bit words. The list {@code [42]} is not the seed 42. */
    public static NumpyRandomState of(long[] key) {
        return new NumpyRandomState(new NumpyBits(seeded(key)), Double.NaN);
    }

    /** {@code seed(seed)}, which also drops the spare normal. */
    public void seed(long seed) {
        restart(seeded(seed));
    }

    /** {@code seed(list)}, which also drops the spare normal. */
    public void seed(long[] key) {
        restart(seeded(key));
    }

    /** {@code random_sample()}, also known as {@code random} and {@code rand}: in [0, 1). */
    public double randomSample() {
        return bits.rng.nextDouble();
    }

    /** {@code random_sample(out.length)}, at SIMD speed. */
    public void randomSample(double[] out) {
        bits.rng.fill(out);
    }

    /** {@code random_sample(length)} into part of an array. */
    public void randomSample(double[] out, int offset, int length) {
        bits.rng.fill(out, offset, length);
    }

    /** {@code random_sample(size)} into a segment of doubles in native byte order. */
    public void randomSample(MemorySegment out) {
        bits.rng.fill(out, ValueLayout.JAVA_DOUBLE_UNALIGNED);
    }

    /** {@code randint(high)}: from 0 up to but excluding {@code high}. */
    public long randint(long high) {
        return randint(0, high);
    }

    /** {@code randint(low, high)}: {@code high} is excluded, unlike in Python. A range of one value draws nothing. */
    public long randint(long low, long high) {
        return randomIntegers(low, HostChecks.lastBefore(low, high));
    }

    /** {@code random_integers(low, high)}, which is {@code randint(low, high + 1)} and reaches the largest long. */
    public long randomIntegers(long low, long high) {
        HostChecks.ordered(low, high);
        return low + bits.masked(high - low);
    }

    /** {@code uniform(low, high)}. The ends may come in either order, and their difference must be finite. */
    public double uniform(double low, double high) {
        return bits.uniform(low, high);
    }

    /** {@code standard_normal()}, also known as {@code randn}. Every second call uses a spare. Libm-dependent. */
    public double standardNormal() {
        return normals.next(this::randomSample);
    }

    /** {@code normal(loc, scale)}, for a scale that is not negative. Libm-dependent. */
    public double normal(double loc, double scale) {
        NumpyBits.checkNotNegative("scale", scale);
        return loc + scale * standardNormal();
    }

    /** {@code permutation(n)}: 0 to n - 1 in random order, or nothing if n is negative. */
    public int[] permutation(int n) {
        return HostShuffles.permutation(n, bits::shuffle);
    }

    /** {@code shuffle(x)}. */
    public void shuffle(int[] x) {
        bits.shuffle(x);
    }

    /** {@code shuffle(x)}. */
    public void shuffle(List<?> x) {
        HostShuffles.reorder(x, bits::shuffle);
    }

    /** Returns the backend that runs the fills. It never changes a value. */
    public Backend backend() {
        return bits.rng.backend();
    }

    /** Returns an independent generator at the same position. */
    public NumpyRandomState copy() {
        return copy(backend());
    }

    /** Returns an independent generator at the same position, whose fills run on {@code backend}. */
    public NumpyRandomState copy(Backend backend) {
        return new NumpyRandomState(bits.copy(backend), normals.spare());
    }

    /** Returns the position and any spare normal as bytes for {@link #restore}. */
    public byte[] save() {
        return HostStateFormat.write(HOST).rng(bits.rng).real(normals.spare()).finish();
    }

    /** Returns the generator that {@link #save} described; any other bytes are refused. */
    public static NumpyRandomState restore(byte[] saved) {
        return HostStateFormat.read(
                saved, HOST, in -> new NumpyRandomState(new NumpyBits(in.rng(Algorithm.MT19937)), in.real()));
    }

    private void restart(Rng rng) {
        bits = new NumpyBits(rng.copy(backend()));
        normals.dropSpare();
    }

    private static Rng seeded(long seed) {
        return Rng.ofSeed(Algorithm.MT19937, HostChecks.uint32("seed", seed));
    }

    private static Rng seeded(long[] key) {
        if (key.length == 0) {
            throw new IllegalArgumentException("the list of seeds is empty");
        }
        for (long word : key) {
            HostChecks.uint32("each seed", word);
        }
        return Rng.ofKey(Algorithm.MT19937, key);
    }
}
