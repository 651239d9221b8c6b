package dev.ransu.internal.engine;

import dev.ransu.Backend;
import dev.ransu.internal.Scratch;
import dev.ransu.internal.bits.Bits;
import dev.ransu.internal.fill.Filler;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The definition of an algorithm. An engine holds no state of its own: it works on an array of longs that depends on
 * the position alone, is saved as it is, and has the layout of the engine's C struct.
 */
public abstract class Engine {
    private static final Scratch DISCARDED = new Scratch(16 * 1024);

    private final String id;
    private final int wordBits;
    private final int stateBits;
    private final int stateLongs;
    private final boolean fullWords;
    // Racing threads make equal, immutable fillers.
    private final @Nullable Filler[] fillers = new Filler[Backend.values().length];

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

    public final int stateBits() {
        return stateBits;
    }

    public final int stateLongs() {
        return stateLongs;
    }

    public final boolean hasFullWords() {
        return fullWords;
    }

    public abstract String period();

    public abstract String weaknesses();

    /** The reference's integer seeding. By default there is none, and SplitMix64 fills the state. */
    public long[] ofSeed(long seed) {
        return ofHash(SplitMix64.words(seed));
    }

    /** The reference's seeding from an array. */
    public long[] ofKey(long[] key) {
        throw refuse("takes no key: give it a seed or a state");
    }

    /** The state as the reference spells it. */
    public long[] ofState(long[] words) {
        return checked(wide("state", words, stateLongs));
    }

    /** Fills the whole state from well-mixed words. */
    public long[] ofHash(LongSupplier hash) {
        long[] state = new long[stateLongs];
        do {
            for (int i = 0; i < state.length; i++) {
                state[i] = hash.getAsLong();
            }
        } while (problem(state) != null);
        return state;
    }

    /** Returns the state, or refuses it if the engine could never be in it. */
    public final long[] checked(long[] state) {
        String problem = problem(state);
        if (problem != null) {
            throw refuse(problem);
        }
        return state;
    }

    /** What is wrong with a state, as the end of a sentence that starts with the engine's id. */
    @Nullable
    String problem(long[] state) {
        return null;
    }

    /** Moves {@code words} words on, by drawing them where that is quicker than a jump. */
    public final void skip(long[] state, BigInteger words, Backend backend) {
        if (words.compareTo(BigInteger.valueOf(jumpCost())) > 0) {
            jump(state, words);
            return;
        }
        int[] discarded = DISCARDED.ints();
        for (long units = words.longValue() * (wordBits / 32); units > 0; units -= discarded.length) {
            filler(backend).fill(state, discarded, 0, (int) Math.min(units, discarded.length));
        }
    }

    /** Moves {@code words} words on, in time logarithmic in that distance. */
    abstract void jump(long[] state, BigInteger words);

    /** About how many words can be drawn in the time of one jump. */
    public long jumpCost() {
        return 4096;
    }

    /** The code for an available backend, or the scalar code if this engine has no kernel there. */
    public final Filler filler(Backend backend) {
        @SuppressWarnings("EnumOrdinal")
        int slot = backend.ordinal();
        Filler filler = fillers[slot];
        if (filler == null) {
            fillers[slot] = filler = newFiller(backend);
        }
        return filler;
    }

    abstract Filler newFiller(Backend backend);

    public final void requireFullWords() {
        if (!fullWords) {
            throw new UnsupportedOperationException(id + " does not fill a 32-bit or 64-bit word with random bits, "
                    + "so it gives only its raw words and doubles x/M");
        }
    }

    /** A word over the modulus, for engines without full words. */
    public double fraction(long word) {
        throw new UnsupportedOperationException(id + " has no modulus");
    }

    final IllegalArgumentException refuse(String problem) {
        return new IllegalArgumentException(id + " " + problem);
    }

    /** Checks that a value given by the user fits 32 bits, unsigned. */
    final int narrow(String what, long value) {
        if (value >>> 32 != 0) {
            throw refuse("takes " + what + " from 0 to 4294967295, not " + value);
        }
        return (int) value;
    }

    /** Checks a key of any length in 32-bit words. */
    final int[] narrowKey(long[] key) {
        return Arrays.stream(nonEmpty(key))
                .mapToInt(word -> narrow("key words", word))
                .toArray();
    }

    final long[] nonEmpty(long[] key) {
        if (key.length == 0) {
            throw refuse("takes a key of at least one word");
        }
        return key;
    }

    /** Checks {@code count} 32-bit words given by the user, and packs them two to a long, low half first. */
    final long[] packed(String what, long[] words, int count) {
        int[] units = Arrays.stream(wide(what, words, count))
                .mapToInt(word -> narrow(what + " words", word))
                .toArray();
        return Bits.join(units);
    }

    /** Checks and copies {@code count} 64-bit words given by the user. */
    final long[] wide(String what, long[] words, int count) {
        if (words.length != count) {
            throw refuse(
                    "takes a " + what + " of " + count + (count == 1 ? " word" : " words") + ", not " + words.length);
        }
        return words.clone();
    }

    /** The {@link #problem} of the linear engines. */
    static @Nullable String ifAllZero(long[] state, int longs) {
        for (int i = 0; i < longs; i++) {
            if (state[i] != 0) {
                return null;
            }
        }
        return "cannot have a state of all zeros: it would give zeros forever";
    }
}
