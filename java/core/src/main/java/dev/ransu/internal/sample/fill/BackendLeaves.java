package dev.ransu.internal.sample.fill;

import dev.ransu.Backend;
import dev.ransu.internal.math.MathFunction;
import dev.ransu.internal.math.fill.MathFill;
import dev.ransu.internal.math.fill.MathKernels;
import dev.ransu.internal.sample.Leaves;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives a composition the kernels of one choice of backend. */
final class BackendLeaves implements Leaves {
    private static final Leaves DEFAULT = new BackendLeaves(null);
    private static final Map<Backend, Leaves> NAMED = new EnumMap<>(Backend.class);

    static {
        for (Backend backend : Backend.values()) {
            NAMED.put(backend, new BackendLeaves(backend));
        }
    }

    private final @Nullable Backend chosen;

    private BackendLeaves(@Nullable Backend chosen) {
        this.chosen = chosen;
    }

    static Leaves of(@Nullable Backend chosen) {
        return chosen == null ? DEFAULT : Objects.requireNonNull(NAMED.get(chosen));
    }

    @Override
    public void apply(MathFunction function, double[] values, int count) {
        MathFill.apply(MathKernels.of(function).doubles(), chosen, values, 0, values, 0, count);
    }
}
