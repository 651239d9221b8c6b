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

/** CPython 3's {@code random.Random}, which is MT19937. The functions of the {@code random} module behave alike. */
public final class PythonRandom {
    private static final String HOST = "python";

    /** 4 exp(-1/2) / sqrt(2), of Kinderman and Monahan's ratio-of-uniforms method. */
    private static final double RATIO_SCALE = 1.7155277699214135;

    private Rng rng;

    /** The second value of the last pair that {@link #gauss} made; NaN when there is none. */
    private double spareGauss;

    private PythonRandom(Rng rng, double spareGauss) {
        this.rng = rng;
        this.spareGauss = spareGauss;
    }

    /** {@code Random(seed)}. The sign of the seed is ignored. */
    public static PythonRandom of(long seed) {
        return of(BigInteger.valueOf(seed));
    }

    /** {@code Random(seed)} for an integer of any size. */
    public static PythonRandom of(BigInteger seed) {
        return new PythonRandom(seeded(seed), Double.NaN);
    }

    /** {@code Random(seed)} for a string. */
    public static PythonRandom of(String seed) {
        return of(toInteger(seed));
    }

    /** {@code seed(a)}, which also drops the spare value of {@link #gauss}. */
    public void seed(long a) {
        seed(BigInteger.valueOf(a));
    }

    /** {@code seed(a)} for an integer of any size. */
    public void seed(BigInteger a) {
        rng = seeded(a).copy(rng.backend());
        spareGauss = Double.NaN;
    }

    /** {@code seed(a)} for a string. */
    public void seed(String a) {
        seed(toInteger(a));
    }

    /** {@code random()}: in [0, 1). */
    public double random() {
        return rng.nextDouble();
    }

    /** Fills an array, at SIMD speed, as one call of {@link #random()} for each element would. */
    public void random(double[] out) {
        rng.fill(out);
    }

    /** Fills part of an array, as {@link #random(double[])}. */
    public void random(double[] out, int offset, int length) {
        rng.fill(out, offset, length);
    }

    /** Fills a segment with doubles in native byte order, as {@link #random(double[])}. */
    public void random(MemorySegment out) {
        rng.fill(out, ValueLayout.JAVA_DOUBLE_UNALIGNED);
    }

    /** {@code getrandbits(k)}. */
    public BigInteger getrandbits(int k) {
        int[] words = new int[Math.ceilDiv(HostChecks.notNegative("the number of bits", k), Integer.SIZE)];
        for (int i = 0; i < words.length; i++) {
            words[i] = (int) topBits(Math.min(Integer.SIZE, k - Integer.SIZE * i));
        }
        return IntegerWords.join(words);
    }

    /** {@code randrange(stop)}: from 0 up to but excluding {@code stop}. */
    public long randrange(long stop) {
        return randrange(0, stop);
    }

    /** {@code randrange(start, stop)}: {@code stop} is excluded. */
    public long randrange(long start, long stop) {
        return randint(start, HostChecks.lastBefore(start, stop));
    }

    /** {@code randrange(start, stop, step)}. */
    public long randrange(long start, long stop, long step) {
        return randrange(BigInteger.valueOf(start), BigInteger.valueOf(stop), BigInteger.valueOf(step))
                .longValueExact();
    }

    /** {@code randrange(start, stop, step)} for integers of any size; the other integer calls are cases of it. */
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

    /** {@code randint(a, b)}: both ends included. */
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

    /** {@code choice(seq)}. */
    public <T> T choice(List<T> seq) {
        return seq.get((int) below(populationSize(seq)));
    }

    /** {@code choices(population, k=k)}: with replacement. It draws in another way than {@link #choice}. */
    public <T> List<T> choices(List<T> population, int k) {
        List<T> chosen = new ArrayList<>();
        while (chosen.size() < k) {
            double u = random(); // Python draws before it notices an empty population
            chosen.add(population.get((int) (u * populationSize(population))));
        }
        return chosen;
    }

    /** {@code choices(population, weights, k=k)}. The sum of the weights must be positive and finite. */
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

    /** {@code sample(population, k)}: without replacement. A large population is neither copied nor walked. */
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

    /** {@code shuffle(x)}. */
    public void shuffle(int[] x) {
        HostShuffles.downward(x, max -> below(max + 1));
    }

    /** {@code shuffle(x)}. */
    public void shuffle(List<?> x) {
        HostShuffles.reorder(x, this::shuffle);
    }

    /** {@code uniform(a, b)}: the ends may come in either order. */
    public double uniform(double a, double b) {
        return a + (b - a) * random();
    }

    /** {@code gauss(mu, sigma)}. Every second call uses a spare value and draws nothing. Libm-dependent. */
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

    /** {@code normalvariate(mu, sigma)}, which is another stream than {@link #gauss} and keeps no spare. */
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
     * {@code expovariate(lambd)}, where {@code lambd} is the rate and not the mean. Libm-dependent.
     *
     * @throws IllegalArgumentException if the rate is 0; as in Python, the failed call has drawn its value
     */
    public double expovariate(double lambd) {
        double standard = -RoundedMath.log(1 - random());
        if (lambd == 0) {
            throw new IllegalArgumentException("the rate must not be 0");
        }
        return standard / lambd;
    }

    /** Returns the backend that runs the fills. It never changes a value. */
    public Backend backend() {
        return rng.backend();
    }

    /** Returns an independent generator at the same position. */
    public PythonRandom copy() {
        return copy(backend());
    }

    /** Returns an independent generator at the same position, whose fills run on {@code backend}. */
    public PythonRandom copy(Backend backend) {
        return new PythonRandom(rng.copy(backend), spareGauss);
    }

    /** Returns the position and any spare value as bytes for {@link #restore}. */
    public byte[] save() {
        return HostStateFormat.write(HOST).rng(rng).real(spareGauss).finish();
    }

    /** Returns the generator that {@link #save} described; any other bytes are refused. */
    public static PythonRandom restore(byte[] saved) {
        return HostStateFormat.read(saved, HOST, in -> new PythonRandom(in.rng(Algorithm.MT19937), in.real()));
    }

    /** Draws from 0..n-1. It takes the bit length of n, not of n - 1, so that even a power of two rejects. */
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

    /** The first index whose value exceeds x, else the last. Python's probes matter if a weight is negative. */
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

    /** A string seeds as the big-endian integer of its UTF-8 bytes followed by their SHA-512. */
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
