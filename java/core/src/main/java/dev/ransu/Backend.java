package dev.ransu;

import dev.ransu.internal.backend.Backends;

/**
 * The code that does bulk work. Every backend gives the same bits, so the choice only affects speed.
 *
 * <p>These system properties are read once, at first use:
 *
 * <ul>
 *   <li>{@code ransu.backend=auto|scalar|vector|native} sets the {@linkplain #preferred() default};
 *   <li>{@code ransu.isa=baseline|avx2|avx512} caps the native backend's instruction set;
 *   <li>{@code ransu.vectorBits=128|256|512} caps the vector backend's width.
 * </ul>
 */
public enum Backend {
    /** Plain Java, which defines every output. Always available. */
    SCALAR,
    /** The Vector API. Needs {@code --add-modules jdk.incubator.vector} and the C2 compiler. */
    VECTOR,
    /** SIMD C, called through the foreign function API. {@code --enable-native-access} silences the JVM's warning. */
    NATIVE;

    /**
     * Returns the default backend: the one that {@code ransu.backend} names, or else the fastest available.
     *
     * @throws IllegalStateException if the property names a backend that is unknown or unavailable
     */
    public static Backend preferred() {
        return Backends.preferred();
    }

    /** Returns whether this backend can run in this JVM. */
    public boolean isAvailable() {
        return Backends.status(this).available();
    }

    /** Returns one line for people: what this backend runs on, or why it is unavailable. */
    public String status() {
        return Backends.status(this).detail();
    }
}
