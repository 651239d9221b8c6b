package dev.ransu.internal.math.fill;

import dev.ransu.internal.Leaf;
import dev.ransu.internal.math.MathFunction;
import dev.ransu.internal.math.ffm.NativeMath;
import dev.ransu.internal.math.vector.DoubleVectorMath;
import dev.ransu.internal.math.vector.FloatVectorMath;
import dev.ransu.internal.memory.BlockKernel;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/**
 * The kernels of one math function, for doubles and for floats. Listing every function at once is cheap: they share their
 * lambda classes, and a {@link Leaf} makes a Vector API or C kernel only when it is first used.
 */
public record MathKernels(Leaf<BlockKernel<double[], double[]>> doubles, Leaf<BlockKernel<float[], float[]>> floats) {
    private static final Map<MathFunction, MathKernels> ALL = new EnumMap<>(MathFunction.class);

    static {
        for (MathFunction function : MathFunction.values()) {
            ALL.put(function, new MathKernels(onDoubles(function), onFloats(function)));
        }
    }

    public static MathKernels of(MathFunction function) {
        return Objects.requireNonNull(ALL.get(function));
    }

    private static Leaf<BlockKernel<double[], double[]>> onDoubles(MathFunction function) {
        return Leaf.<BlockKernel<double[], double[]>>of(function::apply)
                .withVector(() -> (in, from, out, to, n) -> DoubleVectorMath.apply(function, in, from, out, to, n))
                .withNative(() -> NativeMath.doubles(function));
    }

    private static Leaf<BlockKernel<float[], float[]>> onFloats(MathFunction function) {
        return Leaf.<BlockKernel<float[], float[]>>of(function::apply)
                .withVector(() -> (in, from, out, to, n) -> FloatVectorMath.apply(function, in, from, out, to, n))
                .withNative(() -> NativeMath.floats(function));
    }
}
