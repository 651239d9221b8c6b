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
 * The chance that uniform draws from N values hold an equal pair. Every result is computed to well over a hundred
 * digits before it is rounded, so tiny chances and huge spaces lose nothing.
 *
 * {@snippet :
 * Birthday ids = Birthday.ofBits(32);
 * ids.probability(BigInteger.valueOf(10_000)); // 0.0115728...
 * ids.drawsFor(0.5);                           // 77164
 * }
 */
public final class Birthday {
    private static final int MAX_BITS = 256;
    private static final MathContext PRECISION = new MathContext(160);
    private static final BigInteger MAX_PRODUCT_TERMS = BigInteger.valueOf(1000);

    /** With this many pairs expected, a double cannot tell the chance from 1. */
    private static final BigDecimal CERTAIN = BigDecimal.valueOf(40);

    private final BigInteger space;

    private Birthday(BigInteger space) {
        this.space = space;
    }

    /**
     * {@return the problem for draws from N values}
     *
     * @param space N, from 1 to 2<sup>256</sup>
     */
    public static Birthday of(BigInteger space) {
        RangeChecks.checkUpToPowerOfTwo("the number of values", space, 1, MAX_BITS);
        return new Birthday(space);
    }

    /**
     * {@return the problem for draws of some random bits}
     *
     * @param bits from 1 to 256
     */
    public static Birthday ofBits(int bits) {
        RangeChecks.check("the number of bits", bits, 1, MAX_BITS);
        return new Birthday(ONE.shiftLeft(bits));
    }

    /**
     * {@return how many pairs among some values are equal} Three equal values make three pairs.
     *
     * @param values the values, which are left as they are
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
     * {@return the exact chance of an equal pair, 1 - (1 - 1/N)(1 - 2/N)...(1 - (n - 1)/N)}
     *
     * @param draws n, from 0 to 2<sup>256</sup>
     */
    public double probability(BigInteger draws) {
        return exact(draws).doubleValue();
    }

    /**
     * {@return the usual approximation to that chance, 1 - exp(-n(n - 1)/2N)}
     *
     * @param draws n, from 0 to 2<sup>256</sup>
     */
    public double approximateProbability(BigInteger draws) {
        return approximate(draws).doubleValue();
    }

    /**
     * {@return the expected number of equal pairs, n(n - 1)/2N}
     *
     * @param draws n, from 0 to 2<sup>256</sup>
     */
    public double expectedPairs(BigInteger draws) {
        return pairs(draws).doubleValue();
    }

    /**
     * {@return the fewest draws whose exact chance of an equal pair is at least this one}
     *
     * @param probability above 0 and below 1
     */
    public BigInteger drawsFor(double probability) {
        return fewestDraws(probability, this::exact);
    }

    /**
     * {@return the fewest draws whose approximate chance of an equal pair is at least this one}
     *
     * @param probability above 0 and below 1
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
     * The sum over i < n of -ln(1 - i/N), which is the sum over k of S(k) / (k N^k) where S(k) adds up i^k. Here n/N
     * is below 0.08, so each term gains more than a digit.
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

    /** As (e^x - 1) / e^x, whose series has no cancellation. */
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
