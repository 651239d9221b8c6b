package dev.ransu.internal;

import dev.ransu.Backend;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The system property {@code ransu.backend}. */
public final class BackendSetting {
    // Racing threads read the same value.
    private static @Nullable String value;

    private BackendSetting() {}

    /**
     * The backend that the property names, or null if it leaves the choice to Ransu. In that case nothing is loaded.
     *
     * @throws IllegalStateException if the backend is unknown or unavailable
     */
    public static @Nullable Backend named() {
        String name = value;
        if (name == null) {
            value = name = System.getProperty("ransu.backend", "auto").toLowerCase(Locale.ROOT);
        }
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
