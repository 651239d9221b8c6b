package dev.ransu.compat;

import static java.lang.Integer.toUnsignedLong;

import dev.ransu.Algorithm;
import dev.ransu.Rng;

/**
 * {@code UnityEngine.Random}, which is xorshift128. Unity has one for the whole process; here each is an object.
 *
 * {@snippet :
 * UnityRandom random = UnityRandom.of(1234);   // Random.InitState(1234);
 * int rooms = random.range(4, 9);              // Random.Range(4, 9)
 * float x = random.range(0f, 10f);             // Random.Range(0f, 10f)
 * }
 *
 * <p>A port makes every call that the game made, in the same order, on one object. For terrain, see {@link UnityMathf}.
 *
 * <p>Unity is closed source, so this class is checked against published values only, none with a negative seed. It has
 * no {@code insideUnitCircle}, {@code insideUnitSphere}, {@code onUnitSphere}, {@code rotation} or {@code ColorHSV}: a
 * game that calls one moves the stream in a way that this class cannot follow.
 *
 * <p>The engine is from G. Marsaglia, "Xorshift RNGs", Journal of Statistical Software 8(14), 2003.
 */
public final class UnityRandom {
    private static final String HOST = "unity-engine";
    private static final int SEED_MULTIPLIER = 1812433253;
    private static final int VALUE_MASK = (1 << 23) - 1;

    /**
     * {@code Random.State}, with the names and signed values that {@code JsonUtility} writes.
     *
     * @param s0 the oldest word
     * @param s1 the second word
     * @param s2 the third word
     * @param s3 the word that the last call drew
     */
    public record State(int s0, int s1, int s2, int s3) {}

    private Rng rng;

    // The state of xorshift128 is its last four outputs.
    private int s0;
    private int s1;
    private int s2;
    private int s3;

    private UnityRandom(State state) {
        setState(state);
    }

    /**
     * {@return a generator as it is after {@code Random.InitState(seed)}}
     *
     * @param seed any value, including 0
     */
    public static UnityRandom of(int seed) {
        return new UnityRandom(seeded(seed));
    }

    /**
     * Reseeds the generator, as {@code Random.InitState(seed)} does.
     *
     * @param seed any value, including 0
     */
    public void initState(int seed) {
        setState(seeded(seed));
    }

    /**
     * Draws a fraction, as reading {@code Random.value} does.
     *
     * @return a uniform value from 0 to 1, both inclusive, with 23 random bits
     */
    public float value() {
        return (nextWord() & VALUE_MASK) / (float) VALUE_MASK;
    }

    /**
     * Draws a value between two bounds, as {@code Random.Range} does for floats. Unity interpolates from the second
     * bound to the first, so a {@link #value} of 0 gives {@code maxInclusive}. Equal bounds still consume a word.
     *
     * @param minInclusive one bound, inclusive
     * @param maxInclusive the other bound, inclusive; it may be the smaller
     * @return a uniform value between the bounds
     */
    public float range(float minInclusive, float maxInclusive) {
        float t = value();
        return t * minInclusive + (1 - t) * maxInclusive;
    }

    /**
     * Draws an integer between two bounds, as {@code Random.Range} does for integers, with Unity's modulo bias.
     *
     * @param minInclusive the inclusive bound
     * @param maxExclusive the exclusive bound; it may be the smaller
     * @return an integer between the bounds; if they are equal, their value, and nothing is drawn
     */
    public int range(int minInclusive, int maxExclusive) {
        if (minInclusive < maxExclusive) {
            return minInclusive + Integer.remainderUnsigned(nextWord(), maxExclusive - minInclusive);
        }
        if (minInclusive > maxExclusive) {
            return minInclusive - Integer.remainderUnsigned(nextWord(), minInclusive - maxExclusive);
        }
        return minInclusive;
    }

    /** {@return the value of {@code Random.state}} */
    public State state() {
        return new State(s0, s1, s2, s3);
    }

    /**
     * Moves the generator to a position, as assigning {@code Random.state} does.
     *
     * @param state the four words of state, from {@link #state()} or from Unity
     * @throws IllegalArgumentException if all four words are zero, a state that no seed leads to
     */
    public void setState(State state) {
        rng = Rng.ofState(
                Algorithm.XORSHIFT128,
                toUnsignedLong(state.s0),
                toUnsignedLong(state.s1),
                toUnsignedLong(state.s2),
                toUnsignedLong(state.s3));
        s0 = state.s0;
        s1 = state.s1;
        s2 = state.s2;
        s3 = state.s3;
    }

    /** {@return an independent generator at the same position} */
    public UnityRandom copy() {
        return new UnityRandom(state());
    }

    /** {@return the position, as bytes for {@link #restore}} */
    public byte[] save() {
        return HostStateFormat.write(HOST)
                .number(s0)
                .number(s1)
                .number(s2)
                .number(s3)
                .finish();
    }

    /**
     * {@return a generator at the position that {@link #save} recorded}
     *
     * @param saved the bytes from {@code save()}, of this release or an earlier one
     * @throws IllegalArgumentException if the bytes are damaged, were saved by another class, or have a newer format
     */
    public static UnityRandom restore(byte[] saved) {
        return HostStateFormat.read(
                saved,
                HOST,
                in -> new UnityRandom(
                        new State((int) in.number(), (int) in.number(), (int) in.number(), (int) in.number())));
    }

    private static State seeded(int seed) {
        int s1 = SEED_MULTIPLIER * seed + 1;
        int s2 = SEED_MULTIPLIER * s1 + 1;
        return new State(seed, s1, s2, SEED_MULTIPLIER * s2 + 1);
    }

    private int nextWord() {
        s0 = s1;
        s1 = s2;
        s2 = s3;
        s3 = rng.nextInt();
        return s3;
    }
}
