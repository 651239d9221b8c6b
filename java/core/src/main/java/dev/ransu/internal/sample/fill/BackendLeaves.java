package dev.ransu.internal.sample.fill;

import dev.ransu.Backend;
import dev.ransu.internal.math.MathFunction;
import dev.ransu.internal.math.fill.MathFill;
import dev.ransu.internal.math.fill.MathKernels;
import dev.ransu.internal.sample.Leaves;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** Gives a composition the kernels of one backend. */
final class BackendLeaves implements Leaves {
    private static final Map<Backend, Leaves> ALL = new EnumMap<>(Backend.class);

    static {
        for (Backend backend : Backend.values()) {
            ALL.put(backend, new BackendLeaves(backend));
        }
    }

    private final Backend backend;

    private BackendLeaves(Backend backend) {
        this.backend = backend;
    }

    static Leaves of(Backend backend) {
        return Objects.requireNonNull(ALL.get(backend));
    }

    @Override
    public void apply(MathFunction function, double[] values, int count) {
        MathFill.apply(MathKernels.of(function).doubles(), backend, values, 0, values, 0, count);
    }
}
