package dev.ransu.internal.backend;

import dev.ransu.Backend;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Decides which backends can run. Each is probed once, and only when somebody asks about it. */
public final class Backends {
    private static final Status SCALAR = Status.available("plain Java");
    private static final Status UNTRIED = Status.unavailable("the library has never been run on " + Platform.HOST.name()
            + ", so it loads only when asked for by name (-Dransu.backend=native)");

    private static volatile boolean nativeAllowed = Platform.HOST.isTried();

    // Racing threads work out the same answer.
    private static @Nullable Backend preferred;

    private Backends() {}

    public static Backend preferred() {
        Backend backend = preferred;
        if (backend == null) {
            preferred = backend = choose(setting());
        }
        return backend;
    }

    /** Returns null in place of a default that would have to be probed. One that the user has named is checked now. */
    public static @Nullable Backend preferredIfKnown() {
        return preferred == null && setting().equals("auto") ? null : preferred();
    }

    public static Status status(Backend backend) {
        return switch (backend) {
            case SCALAR -> SCALAR;
            case VECTOR -> VectorSupport.STATUS;
            case NATIVE -> nativeAllowed ? NativeLibrary.status() : UNTRIED;
        };
    }

    /** Returns a backend that the user has named, or throws {@link IllegalStateException} with why it cannot run. */
    public static Backend require(Backend backend) {
        if (backend == Backend.NATIVE && !nativeAllowed) {
            nativeAllowed = true;
        }
        Status status = status(backend);
        if (!status.available()) {
            throw new IllegalStateException(
                    "the " + backend.name().toLowerCase(Locale.ROOT) + " backend is unavailable: " + status.detail());
        }
        return backend;
    }

    private static String setting() {
        return System.getProperty("ransu.backend", "auto");
    }

    private static Backend choose(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "auto" -> fastest();
            case "scalar" -> Backend.SCALAR;
            case "vector" -> require(Backend.VECTOR);
            case "native" -> require(Backend.NATIVE);
            default ->
                throw new IllegalStateException(
                        "ransu.backend must be auto, scalar, vector or native, not '" + name + "'");
        };
    }

    private static Backend fastest() {
        if (Platform.HOST.isTried() && status(Backend.NATIVE).available()) {
            return Backend.NATIVE;
        }
        return status(Backend.VECTOR).available() ? Backend.VECTOR : Backend.SCALAR;
    }
}
