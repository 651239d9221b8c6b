package dev.ransu.lab;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Comparator;

/**
 * Finds the shortest non-zero h with h1 + a h2 + a^2 h3 + ... = 0 (mod m).
 *
 * <p>LLL reduction makes the basis nearly orthogonal. Fincke-Pohst enumeration then tries every combination that could
 * be shorter than the best so far. The vectors and their lengths are exact integers. Rounded numbers only guide the
 * search, with a margin far above their error.
 *
 * <p>See A. K. Lenstra, H. W. Lenstra and L. Lovász, "Factoring Polynomials with Rational Coefficients", Mathematische
 * Annalen 261, 1982, and U. Fincke and M. Pohst, "Improved Methods for Calculating Vectors of Short Length in a
 * Lattice, Including a Complexity Analysis", Mathematics of Computation 44(170), 1985.
 */
final class ShortestVector {
    private static final MathContext PRECISION = new MathContext(100);
    private static final BigDecimal LOVASZ = new BigDecimal("0.99");
    private static final double MARGIN = 1 + 1e-9;

    /** Orders by length, then by the L1 norm (which bounds the number of planes), then lexicographically. */
    private static final Comparator<BigInteger[]> PREFERENCE = Comparator.<BigInteger[], BigInteger>comparing(
                    h -> dot(h, h))
            .thenComparing(h -> Arrays.stream(h).map(BigInteger::abs).reduce(ZERO, BigInteger::add))
            .thenComparing(Arrays::compare);

    private final int dimension;
    private final BigInteger[][] basis;

    // Gram-Schmidt: basis[i] = orthogonal[i] + the sum over j < i of mu[i][j] orthogonal[j].
    private final BigDecimal[][] mu;
    private final BigDecimal[] orthogonalSquared;

    private BigInteger[] best;

    private ShortestVector(LcgRecurrence lcg, int dimension) {
        this.dimension = dimension;
        basis = new BigInteger[dimension][dimension];
        mu = new BigDecimal[dimension][dimension];
        orthogonalSquared = new BigDecimal[dimension];
        for (int i = 0; i < dimension; i++) {
            Arrays.fill(basis[i], ZERO);
            basis[i][i] = ONE;
            basis[i][0] = i == 0
                    ? lcg.m()
                    : lcg.a().modPow(BigInteger.valueOf(i), lcg.m()).negate();
        }
        best = basis[0];
    }

    /** The shortest vector, signed so that its last non-zero component is positive. */
    static long[] of(LcgRecurrence lcg, int dimension) {
        ShortestVector search = new ShortestVector(lcg, dimension);
        search.reduce();
        search.consider(search.basis[0]);
        search.enumerate(dimension - 1, new long[dimension], 0);
        return Arrays.stream(search.best).mapToLong(BigInteger::longValueExact).toArray();
    }

    private void reduce() {
        orthogonalise(0);
        int k = 1;
        while (k < dimension) {
            orthogonalise(k);
            for (int j = k - 1; j >= 0; j--) {
                shorten(k, j);
            }
            BigDecimal least = LOVASZ.subtract(mu[k][k - 1].pow(2)).multiply(orthogonalSquared[k - 1]);
            if (orthogonalSquared[k].compareTo(least) >= 0) {
                k++;
            } else {
                BigInteger[] shorter = basis[k];
                basis[k] = basis[k - 1];
                basis[k - 1] = shorter;
                orthogonalise(k - 1);
                k = Math.max(k - 1, 1);
            }
        }
    }

    /** Computes row k of the Gram-Schmidt form from the rows above it. */
    private void orthogonalise(int k) {
        BigDecimal[] projections = new BigDecimal[k + 1];
        for (int j = 0; j <= k; j++) {
            projections[j] = new BigDecimal(dot(basis[k], basis[j]));
            for (int i = 0; i < j; i++) {
                projections[j] = projections[j].subtract(mu[j][i].multiply(projections[i]), PRECISION);
            }
            mu[k][j] = j == k ? BigDecimal.ONE : projections[j].divide(orthogonalSquared[j], PRECISION);
        }
        orthogonalSquared[k] = projections[k];
    }

    /** Size reduction: subtracts the nearest integer multiple of vector j from vector k. */
    private void shorten(int k, int j) {
        BigDecimal multiple = mu[k][j].setScale(0, RoundingMode.HALF_EVEN);
        if (multiple.signum() == 0) {
            return;
        }
        basis[k] = plusMultiple(basis[k], multiple.toBigInteger().negate(), basis[j]);
        for (int i = 0; i <= j; i++) {
            mu[k][i] = mu[k][i].subtract(multiple.multiply(mu[j][i]), PRECISION);
        }
    }

    /**
     * Tries each coefficient at this level. Those at higher levels are fixed, and add {@code used} to the squared
     * length.
     */
    private void enumerate(int level, long[] coefficients, double used) {
        if (level < 0) {
            consider(combination(coefficients));
            return;
        }
        double centre = 0;
        for (int i = level + 1; i < dimension; i++) {
            centre -= coefficients[i] * mu[i][level].doubleValue();
        }
        double squared = orthogonalSquared[level].doubleValue();
        double reach = Math.sqrt(Math.max(0, dot(best, best).doubleValue() * MARGIN - used) / squared);
        for (long x = (long) Math.ceil(centre - reach); x <= centre + reach; x++) {
            coefficients[level] = x;
            enumerate(level - 1, coefficients, used + (x - centre) * (x - centre) * squared);
        }
    }

    private BigInteger[] combination(long[] coefficients) {
        BigInteger[] sum = new BigInteger[dimension];
        Arrays.fill(sum, ZERO);
        for (int i = 0; i < dimension; i++) {
            sum = plusMultiple(sum, BigInteger.valueOf(coefficients[i]), basis[i]);
        }
        return sum;
    }

    private void consider(BigInteger[] vector) {
        int sign = Arrays.stream(vector).mapToInt(BigInteger::signum).reduce(0, (s, next) -> next == 0 ? s : next);
        BigInteger[] signed =
                sign < 0 ? Arrays.stream(vector).map(BigInteger::negate).toArray(BigInteger[]::new) : vector;
        if (sign != 0 && PREFERENCE.compare(signed, best) < 0) {
            best = signed;
        }
    }

    private static BigInteger[] plusMultiple(BigInteger[] u, BigInteger factor, BigInteger[] v) {
        BigInteger[] sum = new BigInteger[u.length];
        Arrays.setAll(sum, i -> u[i].add(factor.multiply(v[i])));
        return sum;
    }

    private static BigInteger dot(BigInteger[] u, BigInteger[] v) {
        BigInteger sum = ZERO;
        for (int i = 0; i < u.length; i++) {
            sum = sum.add(u[i].multiply(v[i]));
        }
        return sum;
    }
}
