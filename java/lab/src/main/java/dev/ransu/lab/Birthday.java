package dev.ransu.lab;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * The birthday problem: the probability that n uniform draws from N values contain an equal pair. Every result is
 * computed to well over a hundred digits before it is rounded, so it is accurate for tiny probabilities and huge N.
 *
 * {@snippet :
 * Birthday ids = Birthday.ofBits(32);
 * ids.probability(BigInteger.valueOf(10_000)); // 0.0115728...
 * ids.drawsFor(0.5);                           // 77164
 * }
 *
 * <p>See W. Feller, "An Introduction to Probability Theory and Its Applications", volume 1, 3rd edition, Wiley, 1968,
 * section II.3.
 */
public final class Birthday {
    private static final int MAX_BITS = 256;
    private static final MathContext PRECISION = new MathContext(160);
    private static final BigInteger MAX_PRODUCT_TERMS = BigInteger.valueOf(1000);

    /** With this many equal pairs expected, the probability of at least one rounds to 1 as a double. */
    private static final BigDecimal CERTAIN = BigDecimal.valueOf(40);

    private final BigInteger space;

    private Birthday(BigInteger space) {
        this.space = space;
    }

    /**
     * {@return the birthday problem for draws from N values}
     *
     * @param space the number of values N, from 1 to 2<sup>256</sup>
     * @throws IllegalArgumentException if {@code space} is out of range
     */
    public static Birthday of(BigInteger space) {
        RangeChecks.checkUpToPowerOfTwo("the number of values", space, 1, MAX_BITS);
        return new Birthday(space);
    }

    /**
     * {@return the birthday problem for draws from 2<sup>bits</sup> values}
     *
     * @param bits the number of random bits in a draw, from 1 to 256
     * @throws IllegalArgumentException if {@code bits} is out of range
     */
    public static Birthday ofBits(int bits) {
        RangeChecks.check("the number of bits", bits, 1, MAX_BITS);
        return new Birthday(ONE.shiftLeft(bits));
    }

    /**
     * {@return the number of pairs of equal values in an array} Three equal values make three pairs.
     *
     * @param values the values, which are not modified
     */
    public static long equalPairs(int[] values) {
        int[] sorted = values.clone();
        Arrays.sort(sorted);
        long pairs = 0;
        int earlier = 0;
        for (int i = 1; i < sorted.length; i++) {
            earlier = sorted[i] == sorted[i - 1] ? earlier + 1 : 0;
            pairs += earlier;
        }
        return pairs;
    }

    /** {@return N, the number of values} */
    public BigInteger space() {
        return space;
    }

    /**
     * {@return the exact probability of an equal pair, 1 - (1 - 1/N)(1 - 2/N)...(1 - (n - 1)/N)}
     *
     * @param draws the number of draws n, from 0 to 2<sup>256</sup>
     * @throws IllegalArgumentException if {@code draws} is out of range
     */
    public double probability(BigInteger draws) {
        return exact(draws).doubleValue();
    }

    /**
     * {@return the usual approximation to the probability of an equal pair, 1 - exp(-n(n - 1)/2N)}
     *
     * @param draws the number of draws n, from 0 to 2<sup>256</sup>
     * @throws IllegalArgumentException if {@code draws} is out of range
     */
    public double approximateProbability(BigInteger draws) {
        return approximate(draws).doubleValue();
    }

    /**
     * {@return the expected number of equal pairs, n(n - 1)/2N}
     *
     * @param draws the number of draws n, from 0 to 2<sup>256</sup>
     * @throws IllegalArgumentException if {@code draws} is out of range
     */
    public double expectedPairs(BigInteger draws) {
        return pairs(draws).doubleValue();
    }

    /**
     * {@return the fewest draws whose {@linkplain #probability exact probability} of an equal pair reaches a target}
     *
     * @param probability the target, above 0 and below 1
     * @throws IllegalArgumentException if {@code probability} is out of range
     */
    public BigInteger drawsFor(double probability) {
        return fewestDraws(probability, this::exact);
    }

    /**
     * {@return the fewest draws whose {@linkplain #approximateProbability approximate probability} reaches a target}
     *
     * @param probability the target, above 0 and below 1
     * @throws IllegalArgumentException if {@code probability} is out of range
     */
    public BigInteger approximateDrawsFor(double probability) {
        return fewestDraws(probability, this::approximate);
    }

    private BigInteger fewestDraws(double probability, Function<BigInteger, BigDecimal> chance) {
        if (!(probability > 0 && probability < 1)) {
            throw new IllegalArgumentException("the probability must be above 0 and below 1, not " + probability);
        }
        BigDecimal target = BigDecimal.valueOf(probability);
        BigInteger tooFew = ONE;
        BigInteger enough = space.sqrt().add(ONE).multiply(BigInteger.TEN);
        while (enough.subtract(tooFew).compareTo(ONE) > 0) {
            BigInteger middle = tooFew.add(enough).shiftRight(1);
            if (chance.apply(middle).compareTo(target) >= 0) {
                enough = middle;
            } else {
                tooFew = middle;
            }
        }
        return enough;
    }

    private BigDecimal pairs(BigInteger draws) {
        RangeChecks.checkUpToPowerOfTwo("the number of draws", draws, 0, MAX_BITS);
        return ratio(draws.multiply(draws.subtract(ONE)), space.multiply(TWO));
    }

    private BigDecimal approximate(BigInteger draws) {
        return oneMinusExpOfMinus(pairs(draws));
    }

    private BigDecimal exact(BigInteger draws) {
        if (pairs(draws).compareTo(CERTAIN) > 0 || draws.compareTo(space) > 0) {
            return BigDecimal.ONE;
        }
        if (draws.compareTo(MAX_PRODUCT_TERMS) > 0) {
            return oneMinusExpOfMinus(minusLogOfProduct(draws));
        }
        BigDecimal allDiffer = BigDecimal.ONE;
        for (BigInteger i = ONE; i.compareTo(draws) < 0; i = i.add(ONE)) {
            allDiffer = allDiffer.multiply(ratio(space.subtract(i), space), PRECISION);
        }
        return BigDecimal.ONE.subtract(allDiffer);
    }

    /**
     * Computes the sum over {@code i < n} of -ln(1 - i/N). By the logarithm's series, it equals the sum over k of S(k)
     * / (k N^k), where S(k) is the sum of i^k. Here n/N is below 0.08, so each term adds more than a digit of accuracy.
     */
    private BigDecimal minusLogOfProduct(BigInteger n) {
        List<BigInteger> powerSums = new ArrayList<>(List.of(n));
        BigDecimal sum = BigDecimal.ZERO;
        for (int k = 1; ; k++) {
            // Pascal's identity: n^(k+1) is the sum over j <= k of C(k + 1, j) S(j).
            BigInteger lower = ZERO;
            BigInteger binomial = ONE;
            for (int j = 0; j < k; j++) {
                lower = lower.add(binomial.multiply(powerSums.get(j)));
                binomial = binomial.multiply(BigInteger.valueOf(k + 1L - j)).divide(BigInteger.valueOf(j + 1L));
            }
            powerSums.add(n.pow(k + 1).subtract(lower).divide(binomial));
            BigDecimal term = ratio(powerSums.getLast(), space.pow(k).multiply(BigInteger.valueOf(k)));
            if (isNegligible(term, sum)) {
                return sum;
            }
            sum = sum.add(term, PRECISION);
        }
    }

    /** Computes 1 - e^-x as (e^x - 1) / e^x, whose series has no cancellation. */
    private static BigDecimal oneMinusExpOfMinus(BigDecimal x) {
        if (x.compareTo(CERTAIN) > 0) {
            return BigDecimal.ONE;
        }
        BigDecimal sum = BigDecimal.ZERO;
        BigDecimal term = x;
        for (int k = 2; !isNegligible(term, sum); k++) {
            sum = sum.add(term, PRECISION);
            term = term.multiply(x).divide(BigDecimal.valueOf(k), PRECISION);
        }
        return sum.divide(sum.add(BigDecimal.ONE), PRECISION);
    }

    private static boolean isNegligible(BigDecimal term, BigDecimal sum) {
        return term.scaleByPowerOfTen(PRECISION.getPrecision()).compareTo(sum) <= 0;
    }

    private static BigDecimal ratio(BigInteger numerator, BigInteger denominator) {
        return new BigDecimal(numerator).divide(new BigDecimal(denominator), PRECISION);
    }
}
