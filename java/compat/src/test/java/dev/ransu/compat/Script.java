package dev.ransu.compat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A seeded random row of calls, each written in the host's language and made on our generator, so that the two can be
 * compared. Now and then the generator is replaced by its copy or its restored state, which must change nothing.
 */
final class Script<G> {
    /** Raise it with -Dransu.test.calls for a longer comparison. */
    static final int CALLS = Integer.getInteger("ransu.test.calls", 4000);

    /** A float or double that the host makes with libm, and the mean that was added to it. */
    record Libm(Number value, double mean) {}

    /**
     * Doubles in which later steps may magnify an error of libm, and the mean that was added to them. Each must have
     * about ten correct digits, and nearly all in a script must be exact.
     */
    @SuppressWarnings("ArrayRecordComponent") // never compared as a record
    record Magnified(double[] values, double mean) {
        static Magnified of(double... values) {
            return new Magnified(values, 0);
        }

        @Override
        public String toString() {
            return Arrays.toString(values);
        }
    }

    private record Step(String expression, Object result) {}

    private final SplittableRandom choices = new SplittableRandom(6);
    private final List<Step> steps = new ArrayList<>();
    private final List<UnaryOperator<G>> replacements;
    private G generator;
    private int magnified;
    private int inexact;

    Script(G generator, UnaryOperator<G> copy, UnaryOperator<G> saveAndRestore) {
        this.generator = generator;
        this.replacements = List.of(copy, saveAndRestore);
    }

    void call(String expression, Function<G, ?> call) {
        if (below(8) == 0) {
            generator = replacements.get(below(2)).apply(generator);
        }
        Object result;
        try {
            result = call.apply(generator);
        } catch (IllegalArgumentException e) {
            result = "error";
        }
        steps.add(new Step(
                expression,
                switch (result) {
                    case int[] items -> Arrays.toString(items);
                    case long[] items -> Arrays.toString(items);
                    default -> result;
                }));
    }

    /** A call with no result, for which the host prints None. */
    void run(String expression, Consumer<G> call) {
        call(expression, g -> {
            call.accept(g);
            return "None";
        });
    }

    /** Goes on with another generator, which the host makes by an expression that prints None. */
    void replace(String expression, UnaryOperator<G> next) {
        run(expression, g -> generator = next.apply(g));
    }

    /** One line for each call, with the expression in place of the pattern's %s. */
    String source(String pattern) {
        return steps.stream()
                .map(step -> pattern.replace("%s", step.expression))
                .collect(Collectors.joining("\n", "", "\n"));
    }

    void assertMatches(List<String> printed) {
        assertThat(printed).hasSameSizeAs(steps);
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            assertThat(matches(step.result, printed.get(i)))
                    .as("call %d, %s: the host gives %s, we give %s", i, step.expression, printed.get(i), step.result)
                    .isTrue();
        }
        assertThat(inexact).as("inexact values of %d", magnified).isLessThanOrEqualTo(magnified / 200);
    }

    private boolean matches(Object ours, String printed) {
        if (printed.equals("error") || ours.equals("error")) {
            return ours.equals(printed);
        }
        return switch (ours) {
            case Double value -> value.equals(Double.valueOf(printed));
            case Float value -> value.equals(Float.valueOf(printed));
            case Libm(Number value, double mean) -> {
                boolean single = value instanceof Float;
                double theirs = single ? Float.parseFloat(printed) : Double.parseDouble(printed);
                double scale = Math.max(Math.abs(mean), Math.max(Math.abs(theirs), Math.abs(theirs - mean)));
                yield Math.abs(value.doubleValue() - theirs)
                        <= 2 * (single ? Math.ulp((float) scale) : Math.ulp(scale));
            }
            case Magnified(double[] values, double mean) -> areNear(values, reals(printed), mean);
            default -> ours.toString().equals(printed);
        };
    }

    private boolean areNear(double[] ours, double[] theirs, double mean) {
        boolean near = ours.length == theirs.length;
        for (int i = 0; near && i < ours.length; i++) {
            magnified++;
            if (Double.compare(ours[i], theirs[i]) != 0) {
                inexact++;
                double ulp = Math.ulp(Math.max(Math.abs(mean), Math.abs(theirs[i])));
                near = Double.isFinite(ulp) && Math.abs(ours[i] - theirs[i]) <= 0x1p20 * ulp;
            }
        }
        return near;
    }

    /** Reads a Python float, or a list of them. */
    private static double[] reals(String printed) {
        return Arrays.stream(
                        printed.replace("nan", "NaN").replace("inf", "Infinity").split("[\\[\\], ]+", -1))
                .filter(word -> !word.isEmpty())
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    double oneOf(double... values) {
        return values[below(values.length)];
    }

    /** A real from 10^low to 10^high, with a uniform logarithm. */
    double magnitude(double low, double high) {
        return StrictMath.pow(10, choices.nextDouble(low, high));
    }

    /** Usually the given value, and now and then one that a host refuses or treats specially. */
    double orSpecial(double value) {
        return below(8) > 0 ? value : oneOf(0, -0.0, 1, 1, -value, Double.NaN, Double.POSITIVE_INFINITY);
    }

    int below(int bound) {
        return choices.nextInt(bound);
    }

    /** A signed integer of up to {@code bits} bits: of any size, and often beside a power of two or at an end. */
    long integer(int bits) {
        long value = switch (below(8)) {
            case 0 -> 0;
            case 1 -> (1L << (bits - 1)) - below(2);
            case 2, 3 -> (1L << below(bits)) + below(3) - 1;
            default -> choices.nextLong() >> below(Long.SIZE);
        };
        return value << (Long.SIZE - bits) >> (Long.SIZE - bits);
    }

    /** A real of either sign with a few decimals, now and then zero. */
    double real() {
        return below(16) == 0 ? 0 : (below(20_000) - 5_000) / 100.0;
    }

    static List<Integer> range(int n) {
        return IntStream.range(0, n).boxed().collect(Collectors.toCollection(ArrayList::new));
    }

    static List<Integer> shuffled(int n, Consumer<List<?>> shuffle) {
        List<Integer> items = range(n);
        shuffle.accept(items);
        return items;
    }

    static String filled(int n, Consumer<double[]> fill) {
        double[] values = new double[n];
        fill.accept(values);
        return Arrays.stream(values).mapToObj(u -> (long) (u * 0x1p53)).toList().toString();
    }
}
