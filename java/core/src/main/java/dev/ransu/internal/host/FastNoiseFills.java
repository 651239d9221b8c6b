package dev.ransu.internal.host;

import dev.ransu.Backend;
import dev.ransu.internal.BackendSetting;
import dev.ransu.internal.access.Noises;
import dev.ransu.internal.noise.fastnoise.DomainWarp;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;
import dev.ransu.internal.noise.fastnoise.fill.WarpKernels;
import dev.ransu.internal.noise.graph.Operator;
import dev.ransu.noise.Noise;
import org.jspecify.annotations.Nullable;

/** The bulk operations of one FastNoiseLite object. Immutable and thread-safe. */
public final class FastNoiseFills {
    private final FastNoiseSettings settings;
    private final @Nullable Backend backend;
    private final Noise exact;
    private final WarpKernels inPlane;
    private final WarpKernels inSpace;

    /** The backend is null unless the user has named one. */
    public FastNoiseFills(FastNoiseSettings settings, @Nullable Backend backend) {
        this.settings = settings;
        this.backend = backend != null ? backend : BackendSetting.named();
        exact = source(false);
        DomainWarp warp = new DomainWarp(settings);
        inPlane = new WarpKernels(warp, 2);
        inSpace = new WarpKernels(warp, 3);
    }

    /** A noise with the library's values even where they are wild. It has no range, so it is only for fills. */
    public Noise exact() {
        return exact;
    }

    /** A noise that may be composed. */
    public Noise confined() {
        return source(true);
    }

    /** Moves points in place. There are two or three arrays, which are distinct and equally long. */
    public void warp(float[]... axes) {
        (axes.length == 2 ? inPlane : inSpace).move(backend, axes);
    }

    private Noise source(boolean isConfined) {
        Noise noise = Noises.of(Noise.class, new Operator.FastNoise(settings, isConfined));
        return backend != null ? noise.backend(backend) : noise;
    }
}
