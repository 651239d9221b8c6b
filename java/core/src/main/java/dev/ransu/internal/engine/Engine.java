package dev.ransu.internal.engine;

import dev.ransu.internal.bits.Bits;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The definition of an algorithm: its seeding, its recurrence and its jump. A subclass gives the recurrence by
 * implementing {@link Generator32} or {@link Generator64}, whichever matches its {@link #wordBits()}.
 *
 * <p>An engine holds no state of its own. It works on an array of longs that depends only on the position in the
 * stream, is saved as it is, and has the layout of the engine's C struct.
 */
public abstract class Engine {
    private final String id;
    private final int wordBits;
    private final int stateBits;
    private final int stateLongs;
    private final boolean fullWords;

    Engine(String id, int wordBits, int stateBits, int stateLongs) {
        this(id, wordBits, stateBits, stateLongs, true);
    }

    Engine(String id, int wordBits, int stateBits, int stateLongs, boolean fullWords) {
        this.id = id;
        this.wordBits = wordBits;
        this.stateBits = stateBits;
        this.stateLongs = stateLongs;
        this.fullWords = fullWords;
    }

    public final String id() {
        return id;
    }

    public final int wordBits() {
        return wordBits;
    }

    /** How many bits of the state change as the stream runs. */
    public final int stateBits() {
        return stateBits;
    }

    /** The length of the state array. */
    public final int stateLongs() {
        return stateLongs;
    }

    /** Whether every bit of a word is random. It is false for MRG32k3a and most congruential generators. */
    public final boolean hasFullWords() {
        return fullWords;
    }

    /** Whether one word costs nearly as much as several, so that single draws need a buffer. Such words must be full. */
    public boolean worksInBlocks() {
        return false;
    }

    public String period() {
        return "2^" + stateBits;
    }

    public String weaknesses() {
        return "None known in ordinary use.";
    }

    /** Seeds from an integer as the reference implementation does. If that cannot, SplitMix64 fills the state. */
    public long[] ofSeed(long seed) {
        return ofHash(SplitMix64.words(seed));
    }

    /** Seeds from an array as the reference implementation does. */
    public long[] ofKey(long[] key) {
        throw refusal("takes no key: give it a seed or a state");
    }

    /** Converts a state from the reference implementation's form, with one of its words in each element. */
    public long[] ofState(long[] words) {
        return checked(checkedWords64("state", words, stateLongs));
    }

    /** Fills the whole state from a supply of well-mixed words, and draws again if that state is invalid. */
    public long[] ofHash(LongSupplier hash) {
        long[] state = new long[stateLongs];
        do {
            for (int i = 0; i < state.length; i++) {
                state[i] = hash.getAsLong();
            }
        } while (problem(state) != null);
        return state;
    }

    /** Returns the state, or throws {@link IllegalArgumentException} if the engine could never be in it. */
    public final long[] checked(long[] state) {
        String problem = problem(state);
        if (problem != null) {
            throw refusal(problem);
        }
        return state;
    }

    /** What is wrong with a state, as the rest of a sentence that starts with the id, or null if it is valid. */
    @Nullable
    String problem(long[] state) {
        return null;
    }

    /**
     * Draws one word. A 32-bit word is not sign-extended. Single draws call this unless the engine {@link #worksInBlocks()},
     * so other engines override it with their step.
     */
    public long nextWord(long[] state) {
        if (wordBits == Integer.SIZE) {
            int[] word = new int[1];
            ((Generator32) this).generate(state, word, 0, 1);
            return Integer.toUnsignedLong(word[0]);
        }
        long[] word = new long[1];
        ((Generator64) this).generate(state, word, 0, 1);
        return word[0];
    }

    /** Advances the state by this many words, in time logarithmic in the distance. */
    public abstract void jump(long[] state, BigInteger words);

    /** About how many words can be drawn in the time of one jump. */
    public long jumpCost() {
        return 4096;
    }

    /** The words in a jump to the next substream: by convention the square root of the period, up to 2^128. */
    public double jumpDistance() {
        return Math.scalb(1.0, Math.min(stateBits, 256) / 2);
    }

    /** The words in a leap to the next stream. */
    public double leapDistance() {
        return Math.scalb(1.0, Math.min(stateBits, 256) * 3 / 4);
    }

    /** How many words make a unit, in an engine that lacks full words and gives units all the same. Otherwise 0. */
    public int wordsInUnit() {
        return 0;
    }

    public final void requireUnits() {
        if (!fullWords && wordsInUnit() == 0) {
            throw new UnsupportedOperationException(id + " does not fill a 32-bit or 64-bit word with random bits, "
                    + "so it gives only its raw words, doubles x/M and the few laws that are made from those");
        }
    }

    /** Divides a word by the modulus. Only engines without full words make their doubles in this way. */
    public double fraction(long word) {
        throw new UnsupportedOperationException(id + " has no modulus");
    }

    final IllegalArgumentException refusal(String problem) {
        return new IllegalArgumentException(id + " " + problem);
    }

    /** Checks that a value from the user is an unsigned 32-bit number. */
    final int checked32(String what, long value) {
        if (value >>> 32 != 0) {
            throw refusal("takes " + what + " from 0 to 4294967295, not " + value);
        }
        return (int) value;
    }

    /** Checks that a key from the user has one or more 32-bit words. */
    final int[] checkedKey32(long[] key) {
        return Arrays.stream(nonEmpty(key))
                .mapToInt(word -> checked32("key words", word))
                .toArray();
    }

    final long[] nonEmpty(long[] key) {
        if (key.length == 0) {
            throw refusal("takes a key of at least one word");
        }
        return key;
    }

    /** Checks that the user gave {@code count} 32-bit words, and packs them two to a long, low half first. */
    final long[] checkedWords32(String what, long[] words, int count) {
        int[] units = Arrays.stream(checkedWords64(what, words, count))
                .mapToInt(word -> checked32(what + " words", word))
                .toArray();
        return Bits.join(units);
    }

    /** Checks that the user gave {@code count} words, and copies them. */
    final long[] checkedWords64(String what, long[] words, int count) {
        if (words.length != count) {
            throw refusal(
                    "takes a " + what + " of " + count + (count == 1 ? " word" : " words") + ", not " + words.length);
        }
        return words.clone();
    }

    /**
     * The {@link #problem} of a linear engine, whose recurrence is in the first {@code longs} elements of the state.
     */
    static @Nullable String allZeroProblem(long[] state, int longs) {
        for (int i = 0; i < longs; i++) {
            if (state[i] != 0) {
                return null;
            }
        }
        return "cannot have a state of all zeros: it would give zeros forever";
    }
}
