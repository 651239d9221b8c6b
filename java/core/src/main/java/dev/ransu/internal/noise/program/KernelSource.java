package dev.ransu.internal.noise.program;

import dev.ransu.internal.Operation;
import dev.ransu.internal.noise.NoiseKernel;
import dev.ransu.internal.noise.NoiseSource;

/** Supplies the kernels for a program's sources. */
public interface KernelSource {
    Operation<NoiseKernel> of(NoiseSource source, boolean isGrid);
}
