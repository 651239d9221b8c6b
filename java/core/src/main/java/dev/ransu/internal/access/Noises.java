package dev.ransu.internal.access;

import dev.ransu.internal.noise.graph.Operator;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lets the module's other packages make a {@code Noise} of any source, without that being public. */
public final class Noises {
    private static @Nullable Function<Operator, ?> factory;

    private Noises() {}

    /** {@code Noise} calls this as its class is initialized. */
    public static void install(Function<Operator, ?> ofSource) {
        factory = ofSource;
    }

    /** Takes only {@code Noise.class}. That class depends on this one, which therefore does not name it. */
    public static <N> N of(Class<N> type, Operator source) {
        try {
            Class.forName(type.getName(), true, type.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new LinkageError(type.getName(), e);
        }
        return type.cast(Objects.requireNonNull(factory).apply(source));
    }
}
