package dev.ransu.compat;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Rng;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;

/**
 * NumPy's legacy {@code RandomState}, which also backs the functions that {@code numpy.random.seed} seeds. A law's
 * {@code size} is its last argument, for which an array to fill may stand. Integers are those of {@code dtype=int64}.
 *
 * <p>The engine is MT19937, from M. Matsumoto and T. Nishimura, "Mersenne Twister: A 623-Dimensionally Equidistributed
 * Uniform Pseudo-Random Number Generator", ACM Transactions on Modeling and Computer Simulation 8(1), 1998.
 */
public final class NumpyRandomState extends NumpyLaws {
    private static final String HOST = "numpy-legacy";

    private NumpyBits bits;
    private final PolarNormal normals;

    private NumpyRandomState(NumpyBits bits, double spareNormal) {
        this.bits = bits;
        this.normals = new PolarNormal(Math.nextDown(1.0), spareNormal);
    }

    /**
     * {@return the generator that {@code RandomState(seed)} creates}
     *
     * @param seed the seed, from 0 to 2<sup>32</sup> - 1
     * @throws IllegalArgumentException if {@code seed} is out of range
     */
    public static NumpyRandomState of(long seed) {
        return new NumpyRandomState(new NumpyBits(seeded(seed)), Double.NaN);
    }

    /**
     * {@return the generator that {@code RandomState(list)} creates} The list {@code [42]} gives a different stream
     * from the seed 42.
     *
     * @param key one or more words, each from 0 to 2<sup>32</sup> - 1
     * @throws IllegalArgumentException if {@code key} is empty, or a word is out of range
     */
    public static NumpyRandomState of(long[] key) {
        return new NumpyRandomState(new NumpyBits(seeded(key)), Double.NaN);
    }

    /**
     * Reseeds the generator and discards any spare normal value, as {@code seed(seed)} does.
     *
     * @param seed the seed, from 0 to 2<sup>32</sup> - 1
     * @throws IllegalArgumentException if {@code seed} is out of range
     */
    public void seed(long seed) {
        restart(seeded(seed));
    }

    /**
     * Reseeds the generator and discards any spare normal value, as {@code seed(list)} does.
     *
     * @param key one or more words, each from 0 to 2<sup>32</sup> - 1
     * @throws IllegalArgumentException if {@code key} is empty, or a word is out of range
     */
    public void seed(long[] key) {
        restart(seeded(key));
    }

    /**
     * Draws a fraction, as {@code random_sample()} and its aliases {@code random} and {@code rand} do.
     *
     * @return a uniform value in [0, 1), with 53 random bits
     */
    public double randomSample() {
        return bits.rng.nextDouble();
    }

    /**
     * Fills an array with the values of {@code random_sample(out.length)}. It is as fast as {@link Rng#fill(double[])}.
     *
     * @param out the array to fill
     */
    public void randomSample(double[] out) {
        bits.rng.fill(out);
    }

    /**
     * Fills part of an array with the values of {@code random_sample(length)}.
     *
     * @param out the array to write to
     * @param offset the index of the first element to write
     * @param length the number of elements to write
     * @throws IndexOutOfBoundsException if the range is not inside the array
     */
    public void randomSample(double[] out, int offset, int length) {
        bits.rng.fill(out, offset, length);
    }

    /**
     * Fills a segment with the values of {@code random_sample(size)}, as doubles in native byte order.
     *
     * @param out the segment to fill, at any alignment
     * @throws IllegalArgumentException if the segment is read-only, or its size is not a multiple of 8 bytes
     * @throws IllegalStateException if the segment's arena is closed
     * @throws WrongThreadException if the segment is confined to another thread
     * @throws InternalError if the segment maps a file that has shrunk, or whose disk is full
     */
    public void randomSample(MemorySegment out) {
        bits.rng.fill(out, ValueLayout.JAVA_DOUBLE_UNALIGNED);
    }

    /**
     * {@return a new array with the values of {@code random_sample(size)}}
     *
     * @param size the number of values, 0 or more
     * @throws IllegalArgumentException if {@code size} is negative
     */
    public double[] randomSample(int size) {
        return doubles(size, this::randomSample);
    }

    /**
     * Draws an integer, as {@code randint(high)} does.
     *
     * @param high the upper bound, exclusive
     * @return a uniform integer from 0 to {@code high - 1}
     * @throws IllegalArgumentException if {@code high} is not positive
     */
    public long randint(long high) {
        return randint(0, high);
    }

    /**
     * Draws an integer, as {@code randint(low, high)} does. A range of one value draws nothing.
     *
     * @param low the lower bound, inclusive
     * @param high the upper bound, exclusive, unlike that of Python's {@code randint}
     * @return a uniform integer from {@code low} to {@code high - 1}
     * @throws IllegalArgumentException if {@code low >= high}
     */
    public long randint(long low, long high) {
        return randomIntegers(low, HostChecks.lastBefore(low, high));
    }

    /**
     * Fills an array with the values of {@code randint(high, size=out.length)}.
     *
     * @param high the upper bound, exclusive
     * @param out the array to fill
     * @throws IllegalArgumentException if the range is empty and a value is wanted
     */
    public void randint(long high, long[] out) {
        randint(0, high, out);
    }

    /**
     * Fills an array with the values of {@code randint(low, high, out.length)}.
     *
     * @param low the lower bound, inclusive
     * @param high the upper bound, exclusive
     * @param out the array to fill
     * @throws IllegalArgumentException if the range is empty and a value is wanted
     */
    public void randint(long low, long high, long[] out) {
        randint(low, high, out, 0, out.length);
    }

    /**
     * Fills part of an array with the values of {@code randint(low, high, length)}.
     *
     * @param low the lower bound, inclusive
     * @param high the upper bound, exclusive
     * @param out the array to write to
     * @param offset the index of the first element to write
     * @param length the number of elements to write
     * @throws IllegalArgumentException if the range is empty and a value is wanted
     * @throws IndexOutOfBoundsException if the range is not inside the array
     */
    public void randint(long low, long high, long[] out, int offset, int length) {
        fillIntegers(low, high, false, out, offset, length);
    }

    /**
     * {@return a new array with the values of {@code randint(low, high, size)}}
     *
     * @param low the lower bound, inclusive
     * @param high the upper bound, exclusive
     * @param size the number of values, 0 or more
     * @throws IllegalArgumentException if {@code size} is negative, or the range is empty and a value is wanted
     */
    public long[] randint(long low, long high, int size) {
        return longs(size, out -> randint(low, high, out));
    }

    /**
     * Draws an integer, as {@code random_integers(low, high)} does. This equals {@code randint(low, high + 1)}, but can
     * also reach {@link Long#MAX_VALUE}.
     *
     * @param low the lower bound, inclusive
     * @param high the upper bound, inclusive
     * @return a uniform integer from {@code low} to {@code high}
     * @throws IllegalArgumentException if {@code low > high}
     */
    public long randomIntegers(long low, long high) {
        return low + bits.masked(span(low, high, true));
    }

    /**
     * Fills an array with the values of {@code random_integers(low, high, out.length)}.
     *
     * @param low the lower bound, inclusive
     * @param high the upper bound, inclusive
     * @param out the array to fill
     * @throws IllegalArgumentException if the range is empty and a value is wanted
     */
    public void randomIntegers(long low, long high, long[] out) {
        fillIntegers(low, high, true, out, 0, out.length);
    }

    /**
     * {@return a new array with the values of {@code random_integers(low, high, size)}}
     *
     * @param low the lower bound, inclusive
     * @param high the upper bound, inclusive
     * @param size the number of values, 0 or more
     * @throws IllegalArgumentException if {@code size} is negative, or the range is empty and a value is wanted
     */
    public long[] randomIntegers(long low, long high, int size) {
        return longs(size, out -> randomIntegers(low, high, out));
    }

    /**
     * Draws a normal value, as {@code standard_normal()} and {@code randn()} do. Values are generated in pairs, so
     * every second call returns a spare value and draws nothing. The result is libm-dependent.
     *
     * <p>NumPy uses the polar method of G. Marsaglia and T. A. Bray, "A Convenient Method for Generating Normal
     * Variables", SIAM Review 6(3), 1964.
     *
     * @return a normal value with mean 0 and standard deviation 1
     */
    @Override
    public double standardNormal() {
        return normals.next(this::randomSample);
    }

    /**
     * Draws an exponential value by inversion, as {@code standard_exponential()} does. The result is libm-dependent.
     *
     * @return an exponential value with mean 1
     */
    @Override
    public double standardExponential() {
        return -RoundedMath.log(1 - randomSample());
    }

    /**
     * Draws a permutation, as {@code permutation(n)} does.
     *
     * @param n the number of items
     * @return the integers from 0 to {@code n - 1} in random order; empty if {@code n} is 0 or less
     */
    public int[] permutation(int n) {
        return HostShuffles.permutation(n, bits::shuffle);
    }

    /**
     * Shuffles an array, as {@code shuffle(x)} does.
     *
     * @param x the array to shuffle in place
     */
    public void shuffle(int[] x) {
        bits.shuffle(x);
    }

    /**
     * Shuffles a list, as {@code shuffle(x)} does.
     *
     * @param x the list to shuffle in place
     * @throws UnsupportedOperationException if the list is unmodifiable and has two or more items; nothing is drawn
     */
    public void shuffle(List<?> x) {
        HostShuffles.reorder(x, bits::shuffle);
    }

    /** {@return the backend that runs the fills} It affects their speed, and never their values. */
    public Backend backend() {
        return bits.rng.backend();
    }

    /** {@return an independent generator at the same position} */
    public NumpyRandomState copy() {
        return new NumpyRandomState(bits.copy(null), normals.spare());
    }

    /**
     * {@return a {@linkplain #copy() copy} that runs on another backend}
     *
     * @param backend the backend for the copy's fills
     * @throws IllegalStateException if the backend is unavailable
     */
    public NumpyRandomState copy(Backend backend) {
        return new NumpyRandomState(bits.copy(backend.require()), normals.spare());
    }

    /** {@return the position and any spare normal value, as bytes for {@link #restore}} */
    public byte[] save() {
        return HostStateFormat.write(HOST).rng(bits.rng).real(normals.spare()).finish();
    }

    /**
     * {@return a generator at the position that {@link #save} recorded}
     *
     * @param saved the bytes from {@code save()}, of this release or an earlier one
     * @throws IllegalArgumentException if the bytes are damaged, were saved by another class, or have a newer format
     */
    public static NumpyRandomState restore(byte[] saved) {
        return HostStateFormat.read(
                saved, HOST, in -> new NumpyRandomState(new NumpyBits(in.rng(Algorithm.MT19937)), in.real()));
    }

    @Override
    NumpyBits bits() {
        return bits;
    }

    @Override
    boolean isLegacy() {
        return true;
    }

    @Override
    void fillNormals(double[] out, int from, int to) {
        normals.fill(bits.rng, out, from, to);
    }

    private void restart(Rng rng) {
        bits = new NumpyBits(rng).copy(bits.named);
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
