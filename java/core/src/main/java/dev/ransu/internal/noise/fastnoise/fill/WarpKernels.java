package dev.ransu.internal.noise.fastnoise.fill;

import dev.ransu.Backend;
import dev.ransu.internal.Leaf;
import dev.ransu.internal.Operation;
import dev.ransu.internal.WarmUp;
import dev.ransu.internal.memory.WorkArea;
import dev.ransu.internal.noise.fastnoise.DomainWarp;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;
import dev.ransu.internal.noise.fastnoise.FloatPoints;
import dev.ransu.internal.noise.fastnoise.WarpKernel;
import dev.ransu.internal.noise.fastnoise.ffm.NativeWarpKernel;
import dev.ransu.internal.noise.fastnoise.vector.VectorWarpKernel;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** The kernels that apply one warp to a caller's arrays of coordinates. */
public final class WarpKernels extends Operation<WarpKernel> {
    /** The least that one octave takes the definition at one point. */
    private static final long NANOS_PER_OCTAVE = 10;

    /** Warps share a warm-up if they run the same loops. */
    private static final Map<List<Object>, WarmUp> WARM_UPS = new ConcurrentHashMap<>();

    private final DomainWarp warp;
    private final int dimensions;

    public WarpKernels(DomainWarp warp, int dimensions) {
        super(
                WarpKernel.definition(warp, dimensions),
                WARM_UPS.computeIfAbsent(loopsOf(warp.settings(), dimensions), _ -> new WarmUp()));
        this.warp = warp;
        this.dimensions = dimensions;
    }

    /** Moves points in place. There is an array for each dimension, and they are distinct and equally long. */
    public void move(@Nullable Backend backend, float[]... axes) {
        try (WorkArea work = WorkArea.open()) {
            FloatPoints points = FloatPoints.borrow(work);
            for (int from = 0, count; from < axes[0].length; from += count) {
                count = Math.min(axes[0].length - from, FloatPoints.CAPACITY);
                long nanos = NANOS_PER_OCTAVE * warp.settings().warpOctaves() * count;
                if (!tryMove(kernelFor(backend, nanos), axes, from, count, points)) {
                    tryMove(definition(), axes, from, count, points);
                }
            }
        }
    }

    @Override
    protected Leaf<WarpKernel> listKernels(Leaf<WarpKernel> scalar) {
        return scalar.withVector(() -> new VectorWarpKernel(warp, dimensions))
                .withNative(() -> new NativeWarpKernel(warp, dimensions));
    }

    @Override
    protected ObjIntConsumer<WarpKernel> rehearsal(int most) {
        FloatPoints points = new FloatPoints();
        float step = (float) FastNoiseKernels.rehearsalStep(warp.settings());
        return (kernel, count) -> {
            for (int i = 0; i < count / 8; i++) {
                points.x[i] = points.y[i] = points.z[i] = i * step;
            }
            kernel.move(points, count / 8);
        };
    }

    static List<Object> loopsOf(FastNoiseSettings warp, int dimensions) {
        return List.of(warp.warpType(), warp.rotation(), warp.port(), dimensions);
    }

    private static boolean tryMove(WarpKernel kernel, float[][] axes, int from, int count, FloatPoints points) {
        for (int axis = 0; axis < axes.length; axis++) {
            System.arraycopy(axes[axis], from, points.along(axis), 0, count);
            points.pad(axis, count);
        }
        boolean isDone = kernel.move(points, count);
        for (int axis = 0; isDone && axis < axes.length; axis++) {
            System.arraycopy(points.along(axis), 0, axes[axis], from, count);
        }
        return isDone;
    }
}
