package dev.ransu.compat;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import java.util.regex.Pattern;

/**
 * Godot's {@code RandomNumberGenerator}, which is PCG32, as in the usual single-precision builds. Godot 3 and 4 differ
 * in {@link #randiRange} and {@link #randfn} only.
 *
 * <p>The engine is from M. E. O'Neill, "PCG: A Family of Simple Fast Space-Efficient Statistically Good Algorithms for
 * Random Number Generation", Harvey Mudd College report HMC-CS-2014-0905, 2014.
 */
public final class GodotRandom {
    private static final String HOST = "godot";
    private static final long MULTIPLIER = 6364136223846793005L;
    private static final long INCREMENT = 2 * 1442695040888963407L + 1;

    /** Godot 4 keeps the argument of its logarithm away from zero by this much. */
    private static final double EPSILON = 1e-5;

    private static final Pattern CHECKED_VERSIONS = Pattern.compile("(3\\.[2-6]|4\\.5)(\\..*)?");

    private final int version;
    private Rng rng;

    /** A copy of the engine's state, advanced in step with it, because {@link Rng} does not expose its state. */
    private long state;

    private GodotRandom(int version, long state) {
        this.version = version;
        setState(state);
    }

    /**
     * {@return the generator of a version of Godot, after {@code seed} has been assigned} Only versions that were
     * checked are supported, because {@code randi_range} and {@code randfn} both changed within Godot 4.
     *
     * @param version Godot's version, such as {@code "4.5"} or {@code "3.2.3.stable"}
     * @param seed the value of the property {@code seed}
     * @throws IllegalArgumentException unless the version is 3.2 to 3.6, or 4.5
     */
    public static GodotRandom of(String version, long seed) {
        String number = version.strip();
        if (!CHECKED_VERSIONS.matcher(number).matches()) {
            throw new IllegalArgumentException("Godot " + version + " is not supported, as its generator was never"
                    + " checked; the supported versions are 3.2 to 3.6 and 4.5");
        }
        return number.startsWith("3") ? godot3(seed) : godot4(seed);
    }

    /**
     * {@return the generator of Godot 3.2 to 3.6, after {@code seed} has been assigned}
     *
     * @param seed the value of the property {@code seed}
     */
    public static GodotRandom godot3(long seed) {
        return new GodotRandom(3, seeded(seed));
    }

    /**
     * {@return the generator of Godot 4.5, after {@code seed} has been assigned}
     *
     * @param seed the value of the property {@code seed}
     */
    public static GodotRandom godot4(long seed) {
        return new GodotRandom(4, seeded(seed));
    }

    /**
     * Reseeds the generator, as assigning the property {@code seed} does.
     *
     * @param seed any value; all 64 bits are used
     */
    public void setSeed(long seed) {
        setState(seeded(seed));
    }

    /**
     * Draws one word, as {@code randi()} does.
     *
     * @return a value from 0 to 2<sup>32</sup> - 1
     */
    public long randi() {
        state = step(state);
        return rng.nextWord();
    }

    /**
     * Draws a fraction, as {@code randf()} does. It uses one word for the exponent and one for the significand.
     *
     * @return a uniform value from 0 to 1, both inclusive
     */
    public float randf() {
        int exponentBits = (int) randi();
        if (exponentBits == 0) {
            return 0;
        }
        return Math.scalb((float) (randi() | 0x8000_0001L), -32 - Integer.numberOfLeadingZeros(exponentBits));
    }

    /**
     * Draws a value between two bounds, as {@code randf_range(from, to)} does.
     *
     * @param from one bound, inclusive
     * @param to the other bound, inclusive; it may be the smaller
     * @return {@code randf() * (to - from) + from}
     */
    public float randfRange(float from, float to) {
        return randf() * (to - from) + from;
    }

    /**
     * Draws an integer between two bounds, as {@code randi_range(from, to)} does. Godot 3 draws one word and has modulo
     * bias. Godot 4 is unbiased, and draws nothing when the bounds are equal.
     *
     * @param from one bound, inclusive
     * @param to the other bound, inclusive; it may be the smaller
     * @return an integer between the bounds
     * @throws IllegalArgumentException in Godot 3, for the whole range of {@code int}, where the host divides by zero
     */
    public int randiRange(int from, int to) {
        long min = Math.min(from, to);
        long size = Math.max(from, to) - min + 1;
        if (version == 3) {
            if (size > HostChecks.MAX_UINT32) {
                throw new IllegalArgumentException("Godot 3 cannot draw from the whole range of int");
            }
            return (int) (min + randi() % size);
        }
        if (size == 1) {
            return from;
        }
        long rejectBelow = (1L << 32) % size;
        long word;
        do {
            word = randi();
        } while (word < rejectBelow);
        return (int) (min + word % size);
    }

    /**
     * Draws a standard normal value, as {@code randfn()} does. The result is libm-dependent.
     *
     * @return {@code randfn(0, 1)}
     */
    public float randfn() {
        return randfn(0, 1);
    }

    /**
     * Draws a normal value, as {@code randfn(mean, deviation)} does. No spare value is kept. The result is
     * libm-dependent.
     *
     * <p>The method is from G. E. P. Box and M. E. Muller, "A Note on the Generation of Random Normal Deviates", Annals
     * of Mathematical Statistics 29(2), 1958.
     *
     * @param mean the mean
     * @param deviation the standard deviation; as in Godot, it is not checked
     * @return a normal value
     */
    public float randfn(float mean, float deviation) {
        double cosine;
        float uniform;
        if (version == 3) {
            cosine = StrictMath.cos(Math.TAU * randf());
            uniform = randf();
        } else {
            uniform = randf();
            if (uniform < EPSILON) {
                uniform = (float) (uniform + EPSILON);
            }
            cosine = (float) StrictMath.cos((float) Math.TAU * randf());
        }
        double radius = Math.sqrt(-2.0 * (float) StrictMath.log(uniform));
        return (float) (mean + deviation * (cosine * radius));
    }

    /** {@return the property {@code state}, as the signed integer that GDScript shows} */
    public long state() {
        return state;
    }

    /**
     * Moves the generator to a position, as assigning the property {@code state} does.
     *
     * @param state the 64 bits of state, from {@link #state()} or from Godot
     */
    public void setState(long state) {
        this.rng = Rng.ofState(Algorithm.PCG32, state, INCREMENT);
        this.state = state;
    }

    /** {@return an independent generator at the same position} */
    public GodotRandom copy() {
        return new GodotRandom(version, state);
    }

    /** {@return the version and the position, as bytes for {@link #restore}} */
    public byte[] save() {
        return HostStateFormat.write(HOST).number(version).number(state).finish();
    }

    /**
     * {@return a generator at the position that {@link #save} recorded}
     *
     * @param saved the bytes from {@code save()}, of this release or an earlier one
     * @throws IllegalArgumentException if the bytes are damaged, were saved by another class, or have a newer format
     */
    public static GodotRandom restore(byte[] saved) {
        return HostStateFormat.read(saved, HOST, in -> new GodotRandom((int) in.number(3, 4), in.number()));
    }

    private static long seeded(long seed) {
        return step(INCREMENT + seed);
    }

    private static long step(long state) {
        return state * MULTIPLIER + INCREMENT;
    }
}
