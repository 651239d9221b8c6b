package dev.ransu.internal;

import dev.ransu.Backend;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The system property {@code ransu.backend}. */
public final class BackendSetting {
    // At most one of these is ever set. Racing threads work out the same answer.
    private static boolean isAuto;
    private static @Nullable Backend named;

    private BackendSetting() {}

    /**
     * The backend that the property names, or null if it leaves the choice to Ransu. In that case nothing is loaded.
     *
     * @throws IllegalStateException if the backend is unknown or unavailable
     */
    public static @Nullable Backend named() {
        Backend backend = named;
        if (backend == null && !isAuto) {
            named = backend = parse(System.getProperty("ransu.backend", "auto").toLowerCase(Locale.ROOT));
            isAuto = backend == null;
        }
        return backend;
    }

    private static @Nullable Backend parse(String name) {
        return switch (name) {
            case "auto" -> null;
            case "scalar" -> Backend.SCALAR;
            case "vector" -> Backend.VECTOR.require();
            case "native" -> Backend.NATIVE.require();
            default ->
                throw new IllegalStateException(
                        "ransu.backend must be auto, scalar, vector or native, not '" + name + "'");
        };
    }
}
