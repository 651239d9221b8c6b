package dev.ransu.cli.lab;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Locale;

/** Numbers as they read best in a sentence. JSON has their full precision. */
final class Text {
    private static final MathContext DIGITS = new MathContext(6);
    private static final int MAX_PLAIN_BITS = 16;

    private Text() {}

    static String real(double value) {
        if (!Double.isFinite(value)) {
            return "infinite";
        }
        BigDecimal rounded = new BigDecimal(value, DIGITS).stripTrailingZeros();
        boolean moderate = Math.abs(value) >= 1e-6 && Math.abs(value) < 1e9;
        return moderate ? rounded.toPlainString() : rounded.toString().replace('E', 'e');
    }

    static String percent(double share) {
        return Double.isFinite(share) ? real(100 * share) + "%" : real(share);
    }

    /** A p-value of 0 has only fallen below the smallest double. */
    static String pValue(double p) {
        return p == 0 ? "< 1e-300" : real(p);
    }

    static String whole(long value) {
        return whole(BigInteger.valueOf(value));
    }

    /** With its thousands marked, or as a power of two if it is a large one. */
    static String whole(BigInteger value) {
        return value.signum() > 0 && value.bitCount() == 1 && value.getLowestSetBit() > MAX_PLAIN_BITS
                ? "2^" + value.getLowestSetBit()
                : String.format(Locale.ROOT, "%,d", value);
    }

    static String list(long[] values, String separator) {
        return Arrays.stream(values).mapToObj(Long::toString).collect(joining(separator));
    }
}
