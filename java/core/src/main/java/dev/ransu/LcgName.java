package dev.ransu;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses {@code lcg:A,C,M}. The numbers may be written in any form that the command accepts for whole numbers. */
final class LcgName {
    private static final int MAX_LENGTH = 1000;

    /** With a base of 2 or more, any greater power is far past 2^64, and is not worth computing. */
    private static final BigInteger MAX_EXPONENT = BigInteger.valueOf(200);

    private static final Pattern NUMBER = Pattern.compile("(?<sign>[-+]?)(?:0x(?<hex>\\p{XDigit}+)"
            + "|(?<base>\\d+)(?:pow|\\^)(?<power>\\d+)(?<offset>[-+]\\d+)?"
            + "|(?<digits>\\d+(?:\\.\\d+(?=e))?)(?:e\\+?(?<exponent>\\d+))?)");

    private LcgName() {}

    /** Whether a lower-case name is meant to name an LCG, even if it is malformed. */
    static boolean matches(String name) {
        return name.equals("lcg") || name.startsWith("lcg:");
    }

    static Algorithm parse(String name) {
        if (name.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("the name of an LCG may have up to " + MAX_LENGTH + " characters");
        }
        String[] numbers = name.substring(name.indexOf(':') + 1).split(",", -1);
        if (numbers.length != 3) {
            throw new IllegalArgumentException("'" + name + "' needs three numbers, as in lcg:A,C,M: the multiplier,"
                    + " the increment and the modulus");
        }
        return Algorithm.lcg(
                number("multiplier", numbers[0]), number("increment", numbers[1]), number("modulus", numbers[2]));
    }

    private static BigInteger number(String role, String text) {
        String subject = "the LCG's " + role + ", '" + text.strip() + "',";
        Matcher parts = NUMBER.matcher(text.strip().replace("_", ""));
        if (!parts.matches()) {
            throw notWhole(subject);
        }
        BigInteger value;
        if (parts.group("hex") != null) {
            value = new BigInteger(parts.group("hex"), 16);
        } else if (parts.group("base") != null) {
            value = power(subject, new BigInteger(parts.group("base")), parts.group("power"));
        } else {
            BigDecimal decimal = new BigDecimal(parts.group("digits"));
            if (parts.group("exponent") != null) {
                decimal = decimal.multiply(new BigDecimal(power(subject, BigInteger.TEN, parts.group("exponent"))));
            }
            if (decimal.stripTrailingZeros().scale() > 0) {
                throw notWhole(subject);
            }
            value = decimal.toBigInteger();
        }
        value = parts.group("sign").equals("-") ? value.negate() : value;
        value = parts.group("offset") == null ? value : value.add(new BigInteger(parts.group("offset")));
        if (value.bitLength() > 2 * Long.SIZE) {
            throw tooLarge(subject);
        }
        return value;
    }

    private static BigInteger power(String subject, BigInteger base, String digits) {
        BigInteger exponent = new BigInteger(digits);
        if (base.compareTo(BigInteger.ONE) > 0 && exponent.compareTo(MAX_EXPONENT) > 0) {
            throw tooLarge(subject);
        }
        return base.pow(exponent.min(MAX_EXPONENT).intValue());
    }

    private static IllegalArgumentException notWhole(String subject) {
        return new IllegalArgumentException(subject + " is not a whole number like 42, 0x2a, 1e9 or 2pow64-1");
    }

    private static IllegalArgumentException tooLarge(String subject) {
        return new IllegalArgumentException(subject + " is too large: a modulus may be up to 2pow64");
    }
}
