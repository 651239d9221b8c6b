package dev.ransu.compat;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import java.util.regex.Pattern;

/**
 * Godot's {@code RandomNumberGenerator}, which is PCG32, as in the usual single-precision builds. Godot 3 and 4 differ
 * in {@link #randiRange} and {@link #randfn} only.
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

    /** Stepped along with the engine, which has no way to read it back. */
    private long state;

    private GodotRandom(int version, long state) {
        this.version = version;
        setState(state);
    }

    /**
     * Returns the generator of a version of Godot after {@code seed} has been assigned.
     *
     * @param version such as {@code "4.5"} or {@code "3.2.3.stable"}. Godot 3.2 to 3.6 and 4.5 are supported, and any
     *     other version is refused, since both {@code randi_range} and {@code randfn} changed within Godot 4.
     */
    public static GodotRandom of(String version, long seed) {
        String number = version.strip();
        if (!CHECKED_VERSIONS.matcher(number).matches()) {
            throw new IllegalArgumentException("Godot " + version + " is not supported, as its generator was never"
                    + " checked; the supported versions are 3.2 to 3.6 and 4.5");
        }
        return number.startsWith("3") ? godot3(seed) : godot4(seed);
    }

    /** Returns {@link #of of("3.2", seed)}. */
    public static GodotRandom godot3(long seed) {
        return new GodotRandom(3, seeded(seed));
    }

    /** Returns {@link #of of("4.5", seed)}. */
    public static GodotRandom godot4(long seed) {
        return new GodotRandom(4, seeded(seed));
    }

    /** Assigns the property {@code seed}. */
    public void setSeed(long seed) {
        setState(seeded(seed));
    }

    /** {@code randi()}: from 0 to 2<sup>32</sup> - 1. */
    public long randi() {
        state = step(state);
        return rng.nextWord();
    }

    /** {@code randf()}: from 0 to 1, both included. It takes one word for the exponent and one for the digits. */
    public float randf() {
        int exponentBits = (int) randi();
        if (exponentBits == 0) {
            return 0;
        }
        return Math.scalb((float) (randi() | 0x8000_0001L), -32 - Integer.numberOfLeadingZeros(exponentBits));
    }

    /** {@code randf_range(from, to)}. */
    public float randfRange(float from, float to) {
        return randf() * (to - from) + from;
    }

    /**
     * {@code randi_range(from, to)}: both ends included, in either order. Godot 3 draws one word and has modulo bias.
     * Godot 4 has none, and draws nothing when the ends are equal.
     *
     * @throws IllegalArgumentException in Godot 3 for the whole range of {@code int}, where the host divides by zero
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

    /** {@code randfn()}: mean 0 and deviation 1. Libm-dependent. */
    public float randfn() {
        return randfn(0, 1);
    }

    /** {@code randfn(mean, deviation)}: a normal value by Box-Muller, with no spare. Libm-dependent. */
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

    /** Reads the property {@code state}, as the signed integer that GDScript shows. */
    public long state() {
        return state;
    }

    /** Assigns the property {@code state}. */
    public void setState(long state) {
        this.rng = Rng.ofState(Algorithm.PCG32, state, INCREMENT);
        this.state = state;
    }

    /** Returns an independent generator at the same position. */
    public GodotRandom copy() {
        return new GodotRandom(version, state);
    }

    /** Returns the version and the position as bytes for {@link #restore}. */
    public byte[] save() {
        return HostStateFormat.write(HOST).number(version).number(state).finish();
    }

    /** Returns the generator that {@link #save} described; any other bytes are refused. */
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
