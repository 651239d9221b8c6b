package dev.ransu.internal.math.ffm;

import dev.ransu.internal.backend.CStruct;
import dev.ransu.internal.backend.NativeKernel;
import dev.ransu.internal.math.MathFunction;
import dev.ransu.internal.memory.ArrayType;
import java.util.Locale;

/** The math functions in C. Each kernel is named after its function, and takes no parameters. */
public final class NativeMath {
    private NativeMath() {}

    public static NativeKernel<double[], double[]> doubles(MathFunction function) {
        return new NativeKernel<>(name(function, "_f64"), ArrayType.DOUBLES, ArrayType.DOUBLES, new CStruct());
    }

    public static NativeKernel<float[], float[]> floats(MathFunction function) {
        return new NativeKernel<>(name(function, "_f32"), ArrayType.FLOATS, ArrayType.FLOATS, new CStruct());
    }

    private static String name(MathFunction function, String suffix) {
        return "ransu_jar_" + function.name().toLowerCase(Locale.ROOT) + suffix;
    }
}
