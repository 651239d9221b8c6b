package dev.ransu.lab;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.ransu.lab.internal.Charts;
import java.awt.image.BufferedImage;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.knowm.xchart.CategoryChart;

/**
 * The exact bias of turning one of N equally likely values, x, into a face from 0 to n - 1. Unless n divides N, some
 * faces must get one more x than the others; only rejection avoids that.
 *
 * <p>For these methods and their bias, see D. Lemire, "Fast Random Integer Generation in an Interval", ACM Transactions
 * on Modeling and Computer Simulation 29(1), 2019.
 */
public final class Dice {
    private static final int MAX_BITS = 128;
    private static final int MAX_PLOTTED_SIDES = 100;

    private final BigInteger space;
    private final BigInteger sides;

    /** A way to turn x into a face. */
    public enum Method {
        /** {@code x % n}. The lowest faces are favoured. */
        MODULO,
        /** {@code floor(x / N * n)}. As many faces are favoured as by modulo, but they are spread out. */
        MULTIPLY_AND_FLOOR,
        /** {@code floor(x / (N - 1) * n)}, from a fraction that can be 1. The greatest x gives n, which is no face. */
        CLOSED_INTERVAL,
        /** {@code x % n}, drawing again if x is among the last N mod n values. Exactly fair. */
        REJECTION
    }

    private Dice(BigInteger space, BigInteger sides) {
        this.space = space;
        this.sides = sides;
    }

    /**
     * {@return the problem of rolling an n-sided die with a source of N values}
     *
     * @param space the number of source values N, from 2 to 2<sup>128</sup>
     * @param sides the number of faces n, from 2 to N
     * @throws IllegalArgumentException if an argument is out of range
     */
    public static Dice of(BigInteger space, BigInteger sides) {
        RangeChecks.checkUpToPowerOfTwo("the number of values", space, 2, MAX_BITS);
        RangeChecks.checkUpToPowerOfTwo("the number of sides", sides, 2, MAX_BITS);
        if (sides.compareTo(space) > 0) {
            throw new IllegalArgumentException("one of " + space + " values cannot choose among " + sides + " sides");
        }
        return new Dice(space, sides);
    }

    /**
     * {@return the number of values of x that give one face}
     *
     * @param method how x is turned into a face
     * @param face the face, from 0 to n - 1
     * @throws IllegalArgumentException if {@code face} is out of range
     */
    public BigInteger count(Method method, BigInteger face) {
        if (face.signum() < 0 || face.compareTo(sides) >= 0) {
            throw new IllegalArgumentException("the faces are 0 to " + sides.subtract(ONE) + ", not " + face);
        }
        return switch (method) {
            case MODULO, REJECTION -> leastCount(method).add(face.compareTo(favoured(method)) < 0 ? ONE : ZERO);
            case MULTIPLY_AND_FLOOR, CLOSED_INTERVAL ->
                firstValue(method, face.add(ONE)).subtract(firstValue(method, face));
        };
    }

    private BigInteger firstValue(Method method, BigInteger face) {
        return face.multiply(used(method)).add(sides).subtract(ONE).divide(sides);
    }

    /**
     * {@return the number of values of x that give each face that is not favoured}
     *
     * @param method how x is turned into a face
     */
    public BigInteger leastCount(Method method) {
        return used(method).divide(sides);
    }

    /**
     * {@return the number of faces that get one more value of x than the rest}
     *
     * @param method how x is turned into a face
     */
    public BigInteger favoured(Method method) {
        return used(method).mod(sides);
    }

    /**
     * {@return the number of values of x that give no face, because they are rejected or land out of range}
     *
     * @param method how x is turned into a face
     */
    public BigInteger unused(Method method) {
        return switch (method) {
            case MODULO, MULTIPLY_AND_FLOOR -> ZERO;
            case CLOSED_INTERVAL -> ONE;
            case REJECTION -> space.mod(sides);
        };
    }

    private BigInteger used(Method method) {
        return space.subtract(unused(method));
    }

    /**
     * {@return the relative excess of a favoured face's probability over another's} It is 0 if no face is favoured, 1
     * if a favoured face is twice as likely, and infinite if some face cannot come up.
     *
     * @param method how x is turned into a face
     */
    public double bias(Method method) {
        return favoured(method).signum() == 0 ? 0 : 1 / leastCount(method).doubleValue();
    }

    /**
     * Draws a bar chart of how far each face's probability is from 1/n under each method.
     *
     * @param title the text above the chart
     * @return a new RGB image
     * @throws IllegalArgumentException if the die has more than 100 sides
     */
    public BufferedImage picture(String title) {
        if (sides.compareTo(BigInteger.valueOf(MAX_PLOTTED_SIDES)) > 0) {
            throw new IllegalArgumentException("a picture shows up to " + MAX_PLOTTED_SIDES + " sides, not " + sides);
        }
        List<Integer> faces = IntStream.range(0, sides.intValue()).boxed().toList();
        CategoryChart chart = Charts.bars(title, "face", "chance above fair, %", Math.max(640, 24 * faces.size()), 320);
        chart.getStyler().setYAxisDecimalPattern(space.bitLength() > 16 ? "0.#E0" : "0.###");
        for (Method method : Method.values()) {
            BigInteger rolls = method == Method.REJECTION ? used(method) : space;
            List<Double> excess = faces.stream()
                    .map(face -> count(method, BigInteger.valueOf(face))
                            .multiply(sides)
                            .subtract(rolls))
                    .map(surplus -> 100 * surplus.doubleValue() / rolls.doubleValue())
                    .toList();
            chart.addSeries(method.name().toLowerCase(Locale.ROOT).replace('_', ' '), faces, excess);
        }
        return Charts.render(chart);
    }
}
