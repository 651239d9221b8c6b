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

    /** Returns a generator as it is after {@code Random.InitState(seed)}. */
    public static UnityRandom of(int seed) {
        return new UnityRandom(seeded(seed));
    }

    /** {@code Random.InitState(seed)}. */
    public void initState(int seed) {
        setState(seeded(seed));
    }

    /** {@code Random.value}: from 0 to 1, both included. */
    public float value() {
        return (nextWord() & VALUE_MASK) / (float) VALUE_MASK;
    }

    /**
     * {@code Random.Range} for floats: both ends included, in either order. It runs backwards, so that a {@link #value}
     * of 0 gives {@code maxInclusive}, and it draws even when the ends are equal.
     */
    public float range(float minInclusive, float maxInclusive) {
        float t = value();
        return t * minInclusive + (1 - t) * maxInclusive;
    }

    /**
     * {@code Random.Range} for integers. The first end is included and the second is not, even when it is the smaller.
     * Equal ends give that value and draw nothing.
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

    /** Reads {@code Random.state}. */
    public State state() {
        return new State(s0, s1, s2, s3);
    }

    /**
     * Assigns {@code Random.state}.
     *
     * @throws IllegalArgumentException if all four words are zero, which no seed leads to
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

    /** Returns an independent generator at the same position. */
    public UnityRandom copy() {
        return new UnityRandom(state());
    }

    /** Returns the position as bytes for {@link #restore}. */
    public byte[] save() {
        return HostStateFormat.write(HOST)
                .number(s0)
                .number(s1)
                .number(s2)
                .number(s3)
                .finish();
    }

    /** Returns the generator that {@link #save} described; any other bytes are refused. */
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
