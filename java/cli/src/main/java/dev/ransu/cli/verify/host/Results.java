package dev.ransu.cli.verify.host;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ransu.cli.verify.model.Case;
import dev.ransu.cli.verify.model.Mismatch;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;

/**
 * Compares what a call gave with what the case expects. A result is an integer, a {@code Boolean}, a {@code Float}, a
 * {@code Double}, a {@link Libm}, an {@code int[]} or {@code long[]}, a {@code List} of results, or
 * {@link Routes}.
 */
final class Results {
    private static final int LIBM_ULPS = 2;

    /** About ten digits. A power, an exponential or a cancellation can multiply libm's error many times. */
    private static final int MAGNIFIED_ULPS = 1 << 20;

    /** A float or double that the host made with its platform's libm, the mean that was added, and the tolerance. */
    record Libm(Number value, double mean, int ulps) {
        Libm(Number value, double mean) {
            this(value, mean, LIBM_ULPS);
        }

        /** A value in which later steps may have magnified an error of libm. */
        static Libm magnified(double value, double mean) {
            return new Libm(value, mean, MAGNIFIED_ULPS);
        }

        boolean isNear(JsonNode node) {
            boolean single = value instanceof Float;
            double expected = single ? (float) real(node) : real(node);
            // Adding the mean can cancel, so the error is measured against the largest term.
            double scale = Math.max(Math.abs(mean), Math.max(Math.abs(expected), Math.abs(expected - mean)));
            double ulp = single ? Math.ulp((float) scale) : Math.ulp(scale);
            return Double.isFinite(ulp) && Math.abs(value.doubleValue() - expected) <= ulps * ulp;
        }
    }

    /** One way to a result. A mismatch's message has the label after its place. */
    record Route(String label, Object result) {}

    /** Ways to the same result, all of which must match. */
    record Routes(List<Route> all) {}

    private Results() {}

    static void check(String what, JsonNode expected, Object actual, int digits) {
        switch (actual) {
            case int[] items ->
                check(what, expected, Arrays.stream(items).boxed().toList(), digits);
            case long[] items ->
                check(what, expected, Arrays.stream(items).boxed().toList(), digits);
            case List<?> items -> {
                if (!expected.isArray()) {
                    throw new IllegalArgumentException("expected a list, not " + expected);
                }
                if (expected.size() != items.size()) {
                    throw new Mismatch(what, expected.size() + " items", items.size() + " items");
                }
                for (int i = 0; i < items.size(); i++) {
                    check(what + ", item " + (i + 1), expected.get(i), items.get(i), digits);
                }
            }
            case Routes routes ->
                routes.all.forEach(route -> check(what + route.label, expected, route.result, digits));
            case Libm libm -> {
                if (!libm.isNear(expected)) {
                    check(what, expected, libm.value(), digits);
                }
            }
            default -> {
                if (!matches(expected, actual, digits)) {
                    throw new Mismatch(what, expected.asText(), actual.toString());
                }
            }
        }
    }

    static double real(JsonNode node) {
        try {
            return switch (node.asText()) {
                case "inf" -> Double.POSITIVE_INFINITY;
                case "-inf" -> Double.NEGATIVE_INFINITY;
                case "nan" -> Double.NaN;
                default -> Double.parseDouble(node.asText());
            };
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(node + " is not a number", e);
        }
    }

    private static boolean matches(JsonNode expected, Object actual, int digits) {
        return switch (actual) {
            case Float value -> sameDigits((float) real(expected), value, digits);
            case Double value -> sameDigits(real(expected), value, digits);
            case Boolean value -> expected.asText().equalsIgnoreCase(value.toString());
            default -> Case.integer("values", expected).toString().equals(actual.toString());
        };
    }

    private static boolean sameDigits(double expected, double actual, int digits) {
        if (expected == actual || !Double.isFinite(expected) || !Double.isFinite(actual)) {
            return Double.compare(expected, actual) == 0; // by bits, so the sign of a zero counts
        }
        MathContext rounding = new MathContext(digits);
        return new BigDecimal(expected, rounding).compareTo(new BigDecimal(actual, rounding)) == 0;
    }
}
