package dev.ransu.internal.noise.fastnoise.ffm;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.ransu.internal.backend.CStruct;
import dev.ransu.internal.backend.NativeLibrary;
import dev.ransu.internal.noise.fastnoise.Cells;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;
import dev.ransu.internal.noise.fastnoise.FloatPoints;
import dev.ransu.internal.noise.fastnoise.FractalKernel;
import dev.ransu.internal.noise.fastnoise.FractalNoise;
import dev.ransu.internal.noise.fastnoise.UnitVectors;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/** Computes a noise with all its octaves in C. */
public final class NativeFractalKernel implements FractalKernel {
    /** After the instruction set: noise, vectors, x, y, z, count, out and to. */
    private static final MethodHandle LIST = NativeLibrary.downcall(
            "ransu_jar_fastnoise_list",
            FunctionDescriptor.of(
                    JAVA_INT, ADDRESS, ADDRESS, ADDRESS, ADDRESS, ADDRESS, JAVA_LONG, ADDRESS, JAVA_LONG));

    /** After the instruction set: noise, vectors, x, y, z, width, height, depth, out, to and stride. */
    private static final MethodHandle GRID = NativeLibrary.downcall(
            "ransu_jar_fastnoise_grid",
            FunctionDescriptor.of(
                    JAVA_INT, ADDRESS, ADDRESS, ADDRESS, ADDRESS, ADDRESS, JAVA_LONG, JAVA_LONG, JAVA_LONG, ADDRESS,
                    JAVA_LONG, JAVA_LONG));

    private final MemorySegment struct;
    private final MemorySegment vectors;

    @SuppressWarnings("EnumOrdinal")
    public NativeFractalKernel(FractalNoise noise, int dimensions) {
        FastNoiseSettings settings = noise.settings();
        struct = octavesOf(settings, dimensions, noise.orientation(dimensions).ordinal(), settings.noiseOctaves())
                .addFloat(settings.firstAmplitude())
                .addInt(settings.noiseType().ordinal())
                .addInt(
                        settings.fractalType().sumsNoises()
                                ? settings.fractalType().ordinal()
                                : 0)
                .addFloat(settings.weightedStrength())
                .addFloat(settings.pingPongStrength())
                .addInt(settings.cellDistance().ordinal())
                .addInt(settings.cellResult().ordinal())
                .addFloat(Cells.radius(settings, dimensions))
                .toSegment();
        vectors = unitVectors(dimensions);
    }

    @Override
    public boolean list(FloatPoints points, int count, float[] out, int offset) {
        MemorySegment x = MemorySegment.ofArray(points.x);
        MemorySegment y = MemorySegment.ofArray(points.y);
        MemorySegment z = MemorySegment.ofArray(points.z);
        MemorySegment target = MemorySegment.ofArray(out);
        try {
            return (int) LIST.invokeExact(struct, vectors, x, y, z, (long) count, target, (long) offset) != 0;
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }

    @Override
    public boolean grid(FloatPoints axes, int width, int height, int depth, float[] out, int offset, int stride) {
        MemorySegment x = MemorySegment.ofArray(axes.x);
        MemorySegment y = MemorySegment.ofArray(axes.y);
        MemorySegment z = MemorySegment.ofArray(axes.z);
        MemorySegment target = MemorySegment.ofArray(out);
        long columns = width;
        long rows = height;
        long layers = depth;
        long to = offset;
        try {
            return (int) GRID.invokeExact(struct, vectors, x, y, z, columns, rows, layers, target, to, (long) stride)
                    != 0;
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }

    /** Starts a struct with a {@code fastnoise_octaves}, all but its last field. */
    static CStruct octavesOf(FastNoiseSettings settings, int dimensions, int orientation, int count) {
        return new CStruct()
                .addInt(dimensions)
                .addInt(orientation)
                .addInt(count)
                .addInt(settings.seed())
                .addFloat(settings.frequency())
                .addFloat(settings.lacunarity())
                .addFloat(settings.gain());
    }

    static MemorySegment unitVectors(int dimensions) {
        return MemorySegment.ofArray(dimensions == 2 ? UnitVectors.IN_2D : UnitVectors.IN_3D);
    }
}
