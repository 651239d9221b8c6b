package dev.ransu.lab;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * The first output that equals an earlier one. Random 32-bit values repeat after about 80,000 draws; a generator that
 * outputs its whole state cannot repeat within its period, and that gives it away.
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
     * @param index the later of the two
     * @param earlierIndex the output that it equals
     * @param value their top bits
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
     * @param generator any generator
     * @param bits how many top bits to compare, from 1 to 32; all of them, if an output has fewer
     * @param limit how many outputs to draw, from 2 to 10,000,000
     * @return what was found
     */
    public static FirstRepeat of(RandomGenerator generator, int bits, int limit) {
        RangeChecks.check("the number of bits", bits, 1, Integer.SIZE);
        RangeChecks.check("the limit of draws", limit, 2, MAX_LIMIT);
        Outputs outputs = Outputs.of(generator);
        boolean whole = outputs.bits() <= bits;

        // Each entry is a value above its index, so sorting brings equal values together, earliest first.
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

    /** {@return the draw by which half of all random sequences have repeated} */
    public long median() {
        return birthday.drawsFor(0.5).longValueExact();
    }

    /** {@return the chance that random values repeat no later than these did, or within the limit if these did not} */
    public double probability() {
        return birthday.probability(BigInteger.valueOf(repeat.map(Repeat::index).orElse(limit)));
    }

    /**
     * {@return the verdict} It is too uneven for a repeat that came too soon, too even for one that came too late or
     * not at all, and inconclusive if chance too could have gone without one up to the limit.
     */
    public Verdict verdict() {
        int distinct = repeat.map(found -> found.index() - 1).orElse(limit);
        Verdict verdict = Verdict.of(
                repeat.isPresent() ? probability() : 1, 1 - birthday.probability(BigInteger.valueOf(distinct)));
        return repeat.isEmpty() && !verdict.isFault() ? Verdict.INCONCLUSIVE : verdict;
    }
}
