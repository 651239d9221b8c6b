package dev.ransu.compat;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Rng;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * CPython 3's {@code random.Random}. The functions of the {@code random} module behave the same way.
 *
 * <p>The engine is MT19937, from M. Matsumoto and T. Nishimura, "Mersenne Twister: A 623-Dimensionally Equidistributed
 * Uniform Pseudo-Random Number Generator", ACM Transactions on Modeling and Computer Simulation 8(1), 1998.
 */
public final class PythonRandom {
    private static final String HOST = "python";

    /** 4 exp(-1/2) / sqrt(2), of Kinderman and Monahan's ratio-of-uniforms method. */
    private static final double RATIO_SCALE = 1.7155277699214135;

    private Rng rng;

    /** The backend that the user has named, if any. Asking the generator would wait for the default one to load. */
    private final @Nullable Backend named;

    /** The second value of the last pair that {@link #gauss} made; NaN when there is none. */
    private double spareGauss;

    private PythonRandom(Rng rng, double spareGauss) {
        this(rng, spareGauss, null);
    }

    private PythonRandom(Rng rng, double spareGauss, @Nullable Backend named) {
        this.named = named;
        this.rng = rng;
        this.spareGauss = spareGauss;
    }

    /**
     * {@return the generator that {@code Random(seed)} creates}
     *
     * @param seed the seed, whose sign is ignored
     */
    public static PythonRandom of(long seed) {
        return of(BigInteger.valueOf(seed));
    }

    /**
     * {@return the generator that {@code Random(seed)} creates from an integer of any size}
     *
     * @param seed the seed, whose sign is ignored
     */
    public static PythonRandom of(BigInteger seed) {
        return new PythonRandom(seeded(seed), Double.NaN);
    }

    /**
     * {@return the generator that {@code Random(seed)} creates from a string}
     *
     * @param seed any text; {@code "42"} gives a different stream from the number 42
     * @throws IllegalArgumentException if {@code seed} has an unpaired surrogate
     */
    public static PythonRandom of(String seed) {
        return of(toInteger(seed));
    }

    /**
     * Reseeds the generator and discards the spare value of {@link #gauss}, as {@code seed(a)} does.
     *
     * @param a the seed, whose sign is ignored
     */
    public void seed(long a) {
        seed(BigInteger.valueOf(a));
    }

    /**
     * Reseeds the generator from an integer of any size. See {@link #seed(long)}.
     *
     * @param a the seed, whose sign is ignored
     */
    public void seed(BigInteger a) {
        rng = named == null ? seeded(a) : seeded(a).copy(named);
        spareGauss = Double.NaN;
    }

    /**
     * Reseeds the generator from a string. See {@link #seed(long)}.
     *
     * @param a any text; {@code "42"} gives a different stream from the number 42
     * @throws IllegalArgumentException if {@code a} has an unpaired surrogate
     */
    public void seed(String a) {
        seed(toInteger(a));
    }

    /**
     * Draws a fraction, as {@code random()} does.
     *
     * @return a uniform value in [0, 1), with 53 random bits
     */
    public double random() {
        return rng.nextDouble();
    }

    /**
     * Fills an array with successive values of {@link #random()}. It is as fast as {@link Rng#fill(double[])}.
     *
     * @param out the array to fill
     */
    public void random(double[] out) {
        rng.fill(out);
    }

    /**
     * Fills part of an array with successive values of {@link #random()}.
     *
     * @param out the array to write to
     * @param offset the index of the first element to write
     * @param length the number of elements to write
     * @throws IndexOutOfBoundsException if the range is not inside the array
     */
    public void random(double[] out, int offset, int length) {
        rng.fill(out, offset, length);
    }

    /**
     * Fills a segment with successive values of {@link #random()}, as doubles in native byte order.
     *
     * @param out the segment to fill, at any alignment
     * @throws IllegalArgumentException if the segment is read-only, or its size is not a multiple of 8 bytes
     * @throws IllegalStateException if the segment's arena is closed
     * @throws WrongThreadException if the segment is confined to another thread
     * @throws InternalError if the segment maps a file that has shrunk, or whose disk is full
     */
    public void random(MemorySegment out) {
        rng.fill(out, ValueLayout.JAVA_DOUBLE_UNALIGNED);
    }

    /**
     * Draws random bits, as {@code getrandbits(k)} does.
     *
     * @param k the number of bits, 0 or more
     * @return a uniform integer from 0 to 2<sup>k</sup> - 1
     * @throws IllegalArgumentException if {@code k} is negative
     */
    public BigInteger getrandbits(int k) {
        int[] words = new int[Math.ceilDiv(HostChecks.notNegative("the number of bits", k), Integer.SIZE)];
        for (int i = 0; i < words.length; i++) {
            words[i] = (int) topBits(Math.min(Integer.SIZE, k - Integer.SIZE * i));
        }
        return IntegerWords.join(words);
    }

    /**
     * Draws an integer, as {@code randrange(stop)} does.
     *
     * @param stop the upper bound, exclusive
     * @return a uniform integer from 0 to {@code stop - 1}
     * @throws IllegalArgumentException if {@code stop} is not positive
     */
    public long randrange(long stop) {
        return randrange(0, stop);
    }

    /**
     * Draws an integer, as {@code randrange(start, stop)} does.
     *
     * @param start the lower bound, inclusive
     * @param stop the upper bound, exclusive
     * @return a uniform integer from {@code start} to {@code stop - 1}
     * @throws IllegalArgumentException if {@code start >= stop}
     */
    public long randrange(long start, long stop) {
        return randint(start, HostChecks.lastBefore(start, stop));
    }

    /**
     * Draws from an arithmetic progression, as {@code randrange(start, stop, step)} does.
     *
     * @param start the first value of the progression
     * @param stop the bound at which it ends, exclusive
     * @param step the difference between successive values, which may be negative
     * @return a uniform choice from Python's {@code range(start, stop, step)}
     * @throws IllegalArgumentException if {@code step} is 0, or the range is empty
     */
    public long randrange(long start, long stop, long step) {
        return randrange(BigInteger.valueOf(start), BigInteger.valueOf(stop), BigInteger.valueOf(step))
                .longValueExact();
    }

    /**
     * Draws from an arithmetic progression of integers of any size, as {@code randrange(start, stop, step)} does. The
     * other forms of {@code randrange}, and {@link #randint}, are special cases of this one.
     *
     * @param start the first value of the progression
     * @param stop the bound at which it ends, exclusive
     * @param step the difference between successive values, which may be negative
     * @return a uniform choice from Python's {@code range(start, stop, step)}
     * @throws IllegalArgumentException if {@code step} is 0, or the range is empty
     */
    public BigInteger randrange(BigInteger start, BigInteger stop, BigInteger step) {
        BigInteger width = stop.subtract(start);
        if (step.signum() == 0 || width.signum() != step.signum()) {
            throw new IllegalArgumentException("range(" + start + ", " + stop + ", " + step + ") has no values");
        }
        BigInteger count =
                width.abs().subtract(BigInteger.ONE).divide(step.abs()).add(BigInteger.ONE);
        BigInteger index;
        do {
            index = getrandbits(count.bitLength());
        } while (index.compareTo(count) >= 0);
        return start.add(index.multiply(step));
    }

    /**
     * Draws an integer, as {@code randint(a, b)} does.
     *
     * @param a the lower bound, inclusive
     * @param b the upper bound, inclusive
     * @return a uniform integer from {@code a} to {@code b}
     * @throws IllegalArgumentException if {@code a > b}
     */
    public long randint(long a, long b) {
        HostChecks.ordered(a, b);
        long count = b - a + 1;
        if (count > 0) {
            return a + below(count);
        }
        // The count has overflowed.
        return randrange(BigInteger.valueOf(a), BigInteger.valueOf(b).add(BigInteger.ONE), BigInteger.ONE)
                .longValueExact();
    }

    /**
     * Chooses one item, as {@code choice(seq)} does.
     *
     * @param <T> the type of the items
     * @param seq the items to choose from
     * @return an item, each with the same probability
     * @throws IllegalArgumentException if {@code seq} is empty
     */
    public <T> T choice(List<T> seq) {
        return seq.get((int) below(populationSize(seq)));
    }

    /**
     * Chooses items with replacement, as {@code choices(population, k=k)} does. The result differs from that of
     * {@code k} calls of {@link #choice}.
     *
     * @param <T> the type of the items
     * @param population the items to choose from
     * @param k the number of choices; a negative number is taken as 0
     * @return a new list of the chosen items, in the order drawn
     * @throws IllegalArgumentException if {@code population} is empty and {@code k} is positive; as in Python, the
     *     failed call consumes one {@link #random()}
     */
    public <T> List<T> choices(List<T> population, int k) {
        List<T> chosen = new ArrayList<>();
        while (chosen.size() < k) {
            double u = random(); // Python draws before it notices an empty population
            chosen.add(population.get((int) (u * populationSize(population))));
        }
        return chosen;
    }

    /**
     * Chooses items by weight with replacement, as {@code choices(population, weights, k=k)} does.
     *
     * @param <T> the type of the items
     * @param population the items to choose from
     * @param weights the relative weight of each item
     * @param k the number of choices; a negative number is taken as 0
     * @return a new list of the chosen items, in the order drawn
     * @throws IllegalArgumentException if {@code population} is empty, the number of weights differs from its size, or
     *     their sum is not positive and finite
     */
    public <T> List<T> choices(List<T> population, double[] weights, int k) {
        if (weights.length != populationSize(population)) {
            throw new IllegalArgumentException(weights.length + " weights for " + population.size() + " items");
        }
        double[] cumulative = new double[weights.length];
        double total = 0;
        for (int i = 0; i < weights.length; i++) {
            total += weights[i];
            cumulative[i] = total;
        }
        if (total <= 0 || !Double.isFinite(total)) {
            throw new IllegalArgumentException("the sum of the weights must be positive and finite, not " + total);
        }
        List<T> chosen = new ArrayList<>();
        while (chosen.size() < k) {
            chosen.add(population.get(bisect(cumulative, random() * total)));
        }
        return chosen;
    }

    /**
     * Chooses items without replacement, as {@code sample(population, k)} does. A population much larger than {@code k}
     * is read only at the chosen indices.
     *
     * @param <T> the type of the items
     * @param population the items to choose from, which are not modified
     * @param k the number of items to choose, from 0 to the size of the population
     * @return a new list of the chosen items, in the order drawn
     * @throws IllegalArgumentException if {@code k} is out of range
     */
    public <T> List<T> sample(List<T> population, int k) {
        int n = population.size();
        if (k < 0 || k > n) {
            throw new IllegalArgumentException("cannot sample " + k + " of " + n + " items");
        }
        List<T> chosen = new ArrayList<>(k);
        if (n <= poolLimit(k)) {
            List<T> pool = new ArrayList<>(population);
            for (int left = n; left > n - k; left--) {
                chosen.add(pool.set((int) below(left), pool.get(left - 1)));
            }
        } else {
            Set<Integer> taken = new HashSet<>();
            while (chosen.size() < k) {
                int index = (int) below(n);
                if (taken.add(index)) {
                    chosen.add(population.get(index));
                }
            }
        }
        return chosen;
    }

    /**
     * Shuffles an array, as {@code shuffle(x)} does.
     *
     * @param x the array to shuffle in place
     */
    public void shuffle(int[] x) {
        HostShuffles.downward(x, max -> below(max + 1));
    }

    /**
     * Shuffles a list, as {@code shuffle(x)} does.
     *
     * @param x the list to shuffle in place
     * @throws UnsupportedOperationException if the list is unmodifiable and has two or more items; nothing is drawn
     */
    public void shuffle(List<?> x) {
        HostShuffles.reorder(x, this::shuffle);
    }

    /**
     * Draws a value between two bounds, as {@code uniform(a, b)} does.
     *
     * @param a one bound, inclusive
     * @param b the other bound, which only rounding can reach; it may be the smaller
     * @return {@code a + (b - a) * random()}
     */
    public double uniform(double a, double b) {
        return a + (b - a) * random();
    }

    /**
     * Draws a normal value, as {@code gauss(mu, sigma)} does. Values are generated in pairs, so every second call uses
     * a spare value and draws nothing. The result is libm-dependent.
     *
     * <p>The method is from G. E. P. Box and M. E. Muller, "A Note on the Generation of Random Normal Deviates", Annals
     * of Mathematical Statistics 29(2), 1958.
     *
     * @param mu the mean
     * @param sigma the standard deviation; as in Python, it is not checked
     * @return a normal value
     */
    public double gauss(double mu, double sigma) {
        double z = spareGauss;
        spareGauss = Double.NaN;
        if (Double.isNaN(z)) {
            double angle = random() * Math.TAU;
            double radius = Math.sqrt(-2 * RoundedMath.log(1 - random()));
            z = RoundedMath.cos(angle) * radius;
            spareGauss = RoundedMath.sin(angle) * radius;
        }
        return mu + z * sigma;
    }

    /**
     * Draws a normal value, as {@code normalvariate(mu, sigma)} does. Its values differ from those of {@link #gauss},
     * and no spare value is kept.
     *
     * <p>The method is from A. J. Kinderman and J. F. Monahan, "Computer Generation of Random Variables Using the Ratio
     * of Uniform Deviates", ACM Transactions on Mathematical Software 3(3), 1977.
     *
     * @param mu the mean
     * @param sigma the standard deviation; as in Python, it is not checked
     * @return a normal value
     */
    public double normalvariate(double mu, double sigma) {
        while (true) {
            double u = random();
            double v = 1 - random();
            double z = RATIO_SCALE * (u - 0.5) / v;
            if (z * z / 4 <= -RoundedMath.log(v)) {
                return mu + z * sigma;
            }
        }
    }

    /**
     * Draws an exponential value by inversion, as {@code expovariate(lambd)} does. The result is libm-dependent.
     *
     * @param lambd the rate; a negative rate gives negative values
     * @return an exponential value with mean {@code 1 / lambd}
     * @throws IllegalArgumentException if {@code lambd} is 0; as in Python, the failed call consumes one
     *     {@link #random()}
     */
    public double expovariate(double lambd) {
        double standard = -RoundedMath.log(1 - random());
        if (lambd == 0) {
            throw new IllegalArgumentException("the rate must not be 0");
        }
        return standard / lambd;
    }

    /** {@return the backend that runs the fills} It affects their speed, and never their values. */
    public Backend backend() {
        return rng.backend();
    }

    /** {@return an independent generator at the same position} */
    public PythonRandom copy() {
        return new PythonRandom(rng.copy(), spareGauss, named);
    }

    /**
     * {@return a {@linkplain #copy() copy} that runs on another backend}
     *
     * @param backend the backend for the copy's fills
     * @throws IllegalStateException if the backend is unavailable
     */
    public PythonRandom copy(Backend backend) {
        return new PythonRandom(rng.copy(backend), spareGauss, backend);
    }

    /** {@return the position and any spare value of {@link #gauss}, as bytes for {@link #restore}} */
    public byte[] save() {
        return HostStateFormat.write(HOST).rng(rng).real(spareGauss).finish();
    }

    /**
     * {@return a generator at the position that {@link #save} recorded}
     *
     * @param saved the bytes from {@code save()}, of this release or an earlier one
     * @throws IllegalArgumentException if the bytes are damaged, were saved by another class, or have a newer format
     */
    public static PythonRandom restore(byte[] saved) {
        return HostStateFormat.read(saved, HOST, in -> new PythonRandom(in.rng(Algorithm.MT19937), in.real()));
    }

    /**
     * Draws an integer from 0 to n - 1 by rejection. Python uses the bit length of n rather than of n - 1, so half of
     * the draws are rejected when n is a power of two.
     */
    private long below(long n) {
        int bits = Long.SIZE - Long.numberOfLeadingZeros(n);
        long value;
        do {
            value = bits <= Integer.SIZE ? topBits(bits) : rng.nextWord() | (topBits(bits - Integer.SIZE) << 32);
        } while (value >= n);
        return value;
    }

    private long topBits(int count) {
        return rng.nextWord() >>> (Integer.SIZE - count);
    }

    private static int populationSize(List<?> population) {
        if (population.isEmpty()) {
            throw new IllegalArgumentException("cannot choose from an empty list");
        }
        return population.size();
    }

    /** The largest population that Python copies into a pool, rather than keeping a set of k indices. */
    private static long poolLimit(int k) {
        long table = 1;
        while (table < 3L * k) {
            table *= 4;
        }
        return k > 5 ? 21 + table : 21;
    }

    /**
     * Returns the first index whose value exceeds x, or else the last index. It probes the same indices as Python's
     * {@code bisect}, which matters when a negative weight leaves the values unsorted.
     */
    private static int bisect(double[] values, double x) {
        int low = 0;
        int high = values.length - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (x < values[middle]) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    private static Rng seeded(BigInteger seed) {
        return Rng.ofKey(Algorithm.MT19937, IntegerWords.split(seed.abs()));
    }

    /** Converts a string seed as Python does: to the big-endian integer of its UTF-8 bytes and then their SHA-512. */
    private static BigInteger toInteger(String seed) {
        if (!UTF_8.newEncoder().canEncode(seed)) {
            throw new IllegalArgumentException("the seed has an unpaired surrogate");
        }
        byte[] text = seed.getBytes(UTF_8);
        try {
            byte[] digest = MessageDigest.getInstance("SHA-512").digest(text);
            return new BigInteger(
                    1,
                    ByteBuffer.allocate(text.length + digest.length)
                            .put(text)
                            .put(digest)
                            .array());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("this JVM has no SHA-512", e);
        }
    }
}
