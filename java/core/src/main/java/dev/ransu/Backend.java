package dev.ransu;

import dev.ransu.internal.BackendSetting;
import dev.ransu.internal.backend.NativeSupport;
import dev.ransu.internal.backend.Status;
import dev.ransu.internal.backend.VectorSupport;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The code that does bulk work. Every backend gives the same bits, so the choice only affects speed. An operation that
 * has no kernel on the chosen backend runs on the next available one down.
 *
 * <p>A backend that you name runs from the first value. If you name none, nothing waits for one: each operation starts in
 * scalar Java, and if it is used much, moves to the {@linkplain #preferred() default} backend once a daemon thread has
 * loaded that and warmed it up.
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

    private static final Status PLAIN_JAVA = new Status(true, "plain Java");

    // Racing threads work out the same answer.
    private static @Nullable Backend preferred;

    /**
     * {@return the default backend: the one that {@code ransu.backend} names, or else the fastest available} Finding
     * out may load the C library, and this method waits for that.
     *
     * @throws IllegalStateException if the property names a backend that is unknown or unavailable
     */
    public static Backend preferred() {
        Backend backend = preferred;
        if (backend == null) {
            Backend named = BackendSetting.named();
            preferred = backend = named != null ? named : fastest();
        }
        return backend;
    }

    /** {@return whether this backend can run in this JVM} */
    public boolean isAvailable() {
        return probe().available();
    }

    /** {@return one line for people: what this backend runs on, or why it is unavailable} */
    public String status() {
        return probe().detail();
    }

    /**
     * Asks for this backend by name, as every method that takes a backend does. On a platform where the C library has
     * never been tested, it loads only when asked for in this way.
     *
     * @return this backend
     * @throws IllegalStateException with the reason, if it is unavailable
     */
    public Backend require() {
        if (this == NATIVE) {
            NativeSupport.allowUntried();
        }
        if (!isAvailable()) {
            throw new IllegalStateException(
                    "the " + name().toLowerCase(Locale.ROOT) + " backend is unavailable: " + status());
        }
        return this;
    }

    /** Each backend is probed once, when it is first asked about. */
    private Status probe() {
        return switch (this) {
            case SCALAR -> PLAIN_JAVA;
            case VECTOR -> VectorSupport.status();
            case NATIVE -> NativeSupport.status();
        };
    }

    private static Backend fastest() {
        if (NativeSupport.isTried() && NATIVE.isAvailable()) {
            return NATIVE;
        }
        return VECTOR.isAvailable() ? VECTOR : SCALAR;
    }
}
