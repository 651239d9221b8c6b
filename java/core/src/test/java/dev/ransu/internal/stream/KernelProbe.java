package dev.ransu.internal.stream;

import dev.ransu.Backend;
import dev.ransu.Rng;
import dev.ransu.internal.access.Streams;
import dev.ransu.internal.engine.EngineKernel;
import dev.ransu.internal.engine.fill.TwoPassKernel32;
import dev.ransu.internal.engine.fill.TwoPassKernel64;

/** Tells which code fills a stream from the class of its kernel, and so does not rely on what {@code runsOn} says. */
public final class KernelProbe {
    private KernelProbe() {}

    /** The backend whose code makes the generator's words. */
    public static Backend backendOf(Rng rng) {
        BitStream stream = Streams.of(rng);
        return backendOf(stream.kernels.current(stream.backend()));
    }

    public static Backend backendOf(EngineKernel any) {
        Object code = switch (any) {
            case TwoPassKernel32 kernel -> kernel.generator();
            case TwoPassKernel64 kernel -> kernel.generator();
            case Object kernel -> kernel;
        };
        return switch (code.getClass().getPackageName()) {
            case "dev.ransu.internal.engine" -> Backend.SCALAR;
            case "dev.ransu.internal.engine.vector" -> Backend.VECTOR;
            case "dev.ransu.internal.engine.ffm" -> Backend.NATIVE;
            default -> throw new AssertionError(code.getClass());
        };
    }
}
