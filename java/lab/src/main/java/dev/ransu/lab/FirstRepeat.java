package dev.ransu.lab;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * Finds the first output of a generator that equals an earlier one. Random 32-bit values repeat after about 80,000
 * draws. A generator that outputs its whole state cannot repeat within its period, which distinguishes it from a random
 * source.
 *
 * <p>The time of the first repeat is judged by its exact distribution, that of the
 * {@linkplain Birthday birthday problem}.
 */
public final class FirstRepeat {
    private static final int MAX_LIMIT = 10_000_000;

    private final int bits;
    private final Birthday birthday;
    private final int limit;
    private final Optional<Repeat> repeat;

    /**
     * Two equal outputs, counted from 1.
     *
     * @param index the position of the later output
     * @param earlierIndex the position of the earlier output
     * @param value the top bits that they share, as an unsigned number
     */
    public record Repeat(int index, int earlierIndex, long value) {}

    private FirstRepeat(int bits, BigInteger space, int limit, Optional<Repeat> repeat) {
        this.bits = bits;
        this.birthday = Birthday.of(space);
        this.limit = limit;
        this.repeat = repeat;
    }

    /**
     * Draws {@code limit} outputs, and finds the first whose top bits were seen before.
     *
     * @param generator the generator to draw from
     * @param bits the number of top bits to compare, from 1 to 32; an output with fewer is compared whole
     * @param limit the number of outputs to draw, from 2 to 10,000,000
     * @return the result of the search
     * @throws IllegalArgumentException if {@code bits} or {@code limit} is out of range
     */
    public static FirstRepeat of(RandomGenerator generator, int bits, int limit) {
        RangeChecks.check("the number of bits", bits, 1, Integer.SIZE);
        RangeChecks.check("the limit of draws", limit, 2, MAX_LIMIT);
        Outputs outputs = Outputs.of(generator);
        boolean whole = outputs.bits() <= bits;

        // An entry has the value in its high half and the index in its low, so sorting groups equal values in order.
        long[] entries = new long[limit];
        Arrays.setAll(entries, i -> (whole ? outputs.nextWord() : outputs.nextPart(1L << bits)) << 32 | (i + 1));
        Arrays.sort(entries);
        Repeat first = null;
        for (int i = 1; i < limit; i++) {
            long value = entries[i] >>> 32;
            if (value == entries[i - 1] >>> 32 && (first == null || (int) entries[i] < first.index())) {
                first = new Repeat((int) entries[i], (int) entries[i - 1], value);
            }
        }
        BigInteger space = whole ? outputs.range() : BigInteger.ONE.shiftLeft(bits);
        return new FirstRepeat(Math.min(bits, outputs.bits()), space, limit, Optional.ofNullable(first));
    }

    /** {@return the first repeat, if there is one within the limit} */
    public Optional<Repeat> repeat() {
        return repeat;
    }

    /** {@return how many bits were compared} */
    public int bits() {
        return bits;
    }

    /** {@return the median position of the first repeat in a random sequence} */
    public long median() {
        return birthday.drawsFor(0.5).longValueExact();
    }

    /**
     * {@return the probability that random values repeat by the draw at which these did} If these did not repeat, it is
     * the probability of a repeat within the limit.
     */
    public double probability() {
        return birthday.probability(BigInteger.valueOf(repeat.map(Repeat::index).orElse(limit)));
    }

    /**
     * {@return the verdict} It is too uneven if the repeat came too soon, and too even if it came too late or not at
     * all. It is inconclusive if there was no repeat and random values might have had none within the limit either.
     */
    public Verdict verdict() {
        int distinct = repeat.map(found -> found.index() - 1).orElse(limit);
        Verdict verdict = Verdict.of(
                repeat.isPresent() ? probability() : 1, 1 - birthday.probability(BigInteger.valueOf(distinct)));
        return repeat.isEmpty() && !verdict.isFault() ? Verdict.INCONCLUSIVE : verdict;
    }
}
