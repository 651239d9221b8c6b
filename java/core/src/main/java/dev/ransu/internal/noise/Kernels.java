package dev.ransu.internal.noise;

import dev.ransu.Backend;

/** One backend's loops. An instance holds scratch memory, and belongs to one thread. */
interface Kernels {
    static Kernels on(Backend backend) {
        return switch (backend) {
            case SCALAR -> ScalarKernels.INSTANCE;
            case VECTOR -> new VectorKernels();
            case NATIVE -> new NativeKernels();
        };
    }

    /** Writes the sum of the field's octaves at the block's coordinates, which are already warped and wrapped. */
    void sum(Field field, Block block, float[] out, int offset, int stride);
}
