package dev.ransu.cli.option;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers as people type them. */
public final class Numbers {
    /** Room for several periods of the Mersenne Twister, and quick to refuse beyond. */
    private static final int MAX_BITS = 65_536;

    private static final int MAX_DIGITS = 20_000;
    private static final Pattern INTEGER = Pattern.compile(
            "(?<sign>[-+]?)(?:0x(?<hex>\\p{XDigit}+)"
                    + "|(?<base>\\d{1,9})(?:pow|\\^)(?<power>\\d{1,9})(?<offset>[-+]\\d+)?"
                    + "|(?<decimal>\\d+(?:(?:\\.\\d+)?e\\+?(?<exponent>\\d{1,9}))?))",
            Pattern.CASE_INSENSITIVE);

    /** Stricter than parseDouble, which would also take "1f" and "2d". */
    private static final Pattern REAL = Pattern.compile("[-+]?(\\d+(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d+)?");

    /** A power that stands alone in a sentence, and so is not part of a file's name or of quoted input. */
    private static final String POWER_IN_TEXT = "(?<= | -)(\\d+)\\^(?=\\d+([ ,;-]|$))";

    private Numbers() {}

    /** Rewrites the powers in one of the library's messages so that they can be typed into any shell. */
    public static String withoutCarets(String message) {
        return message.replaceAll(POWER_IN_TEXT, "$1pow");
    }

    /**
     * Reads a whole number written like {@code -12}, {@code 1_000}, {@code 0xff}, {@code 2.5e9}, {@code 2pow64-1} or
     * {@code 2^64-1}. Show users only {@code pow}: cmd drops a caret, and {@code 2**24} would match a file named 2024.
     */
    public static BigInteger integer(String text) {
        requireSmall(text.length() <= MAX_DIGITS);
        Matcher parts = INTEGER.matcher(text.strip().replace("_", ""));
        if (!parts.matches()) {
            throw notWhole(text);
        }
        BigInteger value = magnitude(parts, text);
        if (parts.group("sign").equals("-")) {
            value = value.negate();
        }
        if (parts.group("offset") != null) {
            value = value.add(new BigInteger(parts.group("offset")));
        }
        requireSmall(value.bitLength() <= MAX_BITS);
        return value;
    }

    /** Reads a whole number that fits a {@code long}. */
    public static long toLong(String text) {
        return signed(text, Long.SIZE).longValue();
    }

    /** Reads a whole number that fits an {@code int}. */
    public static int toInt(String text) {
        return signed(text, Integer.SIZE).intValue();
    }

    /** The 64 bits of a number that was given either signed or unsigned. */
    public static long bits(BigInteger value) {
        if (value.bitLength() > (value.signum() < 0 ? Long.SIZE - 1 : Long.SIZE)) {
            throw new IllegalArgumentException(value + " does not fit in 64 bits");
        }
        return value.longValue();
    }

    /** Reads a {@link #decimal}, or the quotient of two, such as {@code 1/60}. */
    public static double real(String text) {
        int slash = text.indexOf('/');
        return slash < 0
                ? decimal(text)
                : finite(decimal(text.substring(0, slash)) / decimal(text.substring(slash + 1)), text);
    }

    /** Reads a finite decimal number, such as {@code -0.5} or {@code 1e-3}, or a whole one in any of its forms. */
    public static double decimal(String text) {
        String number = text.strip();
        double value = Double.NaN;
        if (REAL.matcher(number).matches()) {
            value = Double.parseDouble(number);
        } else if (INTEGER.matcher(number.replace("_", "")).matches()) {
            value = integer(number).doubleValue();
        }
        return finite(value, text);
    }

    private static double finite(double value, String text) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException("'" + text + "' is not a finite number");
        }
        return value;
    }

    private static BigInteger magnitude(Matcher parts, String text) {
        if (parts.group("hex") != null) {
            return new BigInteger(parts.group("hex"), 16);
        }
        if (parts.group("base") != null) {
            var base = new BigInteger(parts.group("base"));
            int power = Integer.parseInt(parts.group("power"));
            requireSmall((base.bitLength() - 1L) * power <= MAX_BITS);
            return base.pow(power);
        }
        if (parts.group("exponent") == null) {
            return new BigInteger(parts.group("decimal")); // BigDecimal takes many milliseconds to initialize
        }
        requireSmall(Integer.parseInt(parts.group("exponent")) <= MAX_DIGITS);
        try {
            return new BigDecimal(parts.group("decimal")).toBigIntegerExact();
        } catch (ArithmeticException fraction) {
            throw notWhole(text);
        }
    }

    private static BigInteger signed(String text, int bits) {
        BigInteger value = integer(text);
        if (value.bitLength() >= bits) {
            throw new IllegalArgumentException(
                    text + " is outside the range from -2pow" + (bits - 1) + " to 2pow" + (bits - 1) + "-1");
        }
        return value;
    }

    private static void requireSmall(boolean small) {
        if (!small) {
            throw new IllegalArgumentException("the number is too large: the limit is " + MAX_BITS + " bits");
        }
    }

    private static IllegalArgumentException notWhole(String text) {
        return new IllegalArgumentException("'" + text + "' is not a whole number like 42, 0x2a, 1e9 or 2pow64");
    }
}
