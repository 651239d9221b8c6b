package dev.ransu.internal.sobol;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLConnection;
import java.util.Objects;

/**
 * The direction numbers of each dimension, from Joe and Kuo's table new-joe-kuo-6.21201. The table is read on demand,
 * and only about as far as it is used.
 *
 * <p>The resource, which {@code tools/sobol-table} writes, is a stream of bit fields with the most significant bit
 * first. For each dimension after the first, it holds the degree s of a primitive polynomial in 5 bits, the s - 1
 * inner coefficients, and the initial numbers m(1) to m(s). Each m(k) is odd and below 2^k, so it takes k - 1 bits.
 *
 * <p>See S. Joe and F. Y. Kuo, "Constructing Sobol sequences with better two-dimensional projections", SIAM Journal on
 * Scientific Computing 30, 2008.
 */
public final class DirectionNumbers {
    public static final int MAX_DIMENSIONS = 21_201;

    /** The binary digits of a coordinate, and of a point's index. */
    public static final int BITS = 52;

    private static final String RESOURCE = "new-joe-kuo-6.21201.bin";
    private static final int DEGREE_BITS = 5;

    /** Opening the jar costs more than reading this many dimensions. */
    private static final int FEWEST_READ = 64;

    private static volatile long[][] loaded = new long[0][];

    private DirectionNumbers() {}

    /**
     * The {@link #BITS} direction numbers of a dimension, counted from 0. Number k has digits 0 to k only, where digit 0
     * is worth 1/2. The array is shared, and must not be changed.
     */
    public static long[] of(int dimension) {
        long[][] known = loaded;
        return dimension < known.length ? known[dimension] : loadThrough(dimension)[dimension];
    }

    /** Each load starts from the top of the table, so it at least doubles what is known. */
    private static synchronized long[][] loadThrough(int dimension) {
        Objects.checkIndex(dimension, MAX_DIMENSIONS);
        if (dimension >= loaded.length) {
            try {
                loaded = read(Math.clamp(Math.max(dimension + 1, 2 * loaded.length), FEWEST_READ, MAX_DIMENSIONS));
            } catch (IOException e) {
                throw new UncheckedIOException("cannot read the Sobol direction numbers", e);
            }
        }
        return loaded;
    }

    private static long[][] read(int dimensions) throws IOException {
        URLConnection connection = Objects.requireNonNull(DirectionNumbers.class.getResource(RESOURCE), RESOURCE)
                .openConnection();
        connection.setUseCaches(false); // the JVM shares a cached jar, so other code may close it while we read
        try (InputStream in = new BufferedInputStream(connection.getInputStream())) {
            BitReader table = new BitReader(in);
            long[][] numbers = new long[dimensions][];
            numbers[0] = vanDerCorput();
            for (int dimension = 1; dimension < dimensions; dimension++) {
                numbers[dimension] = readDimension(table);
            }
            return numbers;
        }
    }

    /** The first dimension reverses the bits of the index. */
    private static long[] vanDerCorput() {
        long[] v = new long[BITS];
        for (int k = 0; k < BITS; k++) {
            v[k] = 1L << (BITS - 1 - k);
        }
        return v;
    }

    /** Reads the initial numbers, and extends them by the polynomial's recurrence. */
    private static long[] readDimension(BitReader table) throws IOException {
        int degree = (int) table.read(DEGREE_BITS);
        long coefficients = table.read(degree - 1);
        long[] v = new long[BITS];
        for (int k = 0; k < degree; k++) {
            v[k] = (2 * table.read(k) + 1) << (BITS - 1 - k);
        }
        for (int k = degree; k < BITS; k++) {
            long next = v[k - degree] ^ (v[k - degree] >>> degree);
            for (int back = 1; back < degree; back++) {
                next ^= v[k - back] * ((coefficients >>> (degree - 1 - back)) & 1);
            }
            v[k] = next;
        }
        return v;
    }

    private static final class BitReader {
        private final InputStream in;
        private long buffer;
        private int buffered;

        BitReader(InputStream in) {
            this.in = in;
        }

        long read(int bits) throws IOException {
            for (; buffered < bits; buffered += Byte.SIZE) {
                int next = in.read();
                if (next < 0) {
                    throw new EOFException(RESOURCE + " is cut short");
                }
                buffer = (buffer << Byte.SIZE) | next;
            }
            buffered -= bits;
            return (buffer >>> buffered) & ((1L << bits) - 1);
        }
    }
}
