package dev.ransu.lab;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.ransu.Rng;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.LongSupplier;

/** The planes h . x = offset + k m that cut the cube of an LCG's states, numbered from 0 in the order of k. */
final class Planes {
    private final long[] normal;
    private final double offset;
    private final long lowest;
    private final long count;

    Planes(LcgRecurrence lcg, long[] normal) {
        BigInteger m = lcg.m();
        BigInteger residue = lcg.offset(normal);
        BigInteger least = ZERO;
        BigInteger greatest = ZERO;
        for (long h : normal) {
            BigInteger extreme = BigInteger.valueOf(h).multiply(m.subtract(ONE));
            least = least.add(extreme.min(ZERO));
            greatest = greatest.add(extreme.max(ZERO));
        }
        this.normal = normal;
        this.offset = residue.doubleValue() / m.doubleValue();
        this.lowest = -floorDivide(residue.subtract(least), m);
        this.count = floorDivide(greatest.subtract(residue), m) - lowest + 1;
    }

    private static long floorDivide(BigInteger n, BigInteger m) {
        return n.subtract(n.mod(m)).divide(m).longValueExact();
    }

    /** How many planes cut the cube. Near its corners, some may hold no point. */
    long count() {
        return count;
    }

    /** An approximate upper bound on the fraction of all tuples that lie on the plane nearest a corner of the cube. */
    double cornerShare() {
        return Arrays.stream(normal).filter(h -> h != 0).asDoubleStream().reduce(1, (share, h) -> share / Math.abs(h));
    }

    /** The value of h . x / m on a plane. */
    double level(long plane) {
        return offset + (double) (lowest + plane);
    }

    /** Gives the plane of each overlapping tuple of the generator's outputs in turn. */
    LongSupplier visits(Rng rng) {
        Outputs outputs = Outputs.of(rng);
        double[] window = new double[normal.length];
        for (int i = 1; i < window.length; i++) {
            window[i] = outputs.nextFraction();
        }
        // The sum is a whole number, and with components below 2^33 its rounding error is below 2^-16.
        return () -> {
            double sum = -offset;
            for (int i = 0; i < window.length; i++) {
                window[i] = i + 1 < window.length ? window[i + 1] : outputs.nextFraction();
                sum += (double) normal[i] * window[i];
            }
            return (long) Math.rint(sum) - lowest;
        };
    }
}
