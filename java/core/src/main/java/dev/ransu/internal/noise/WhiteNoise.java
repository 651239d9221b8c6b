package dev.ransu.internal.noise;

import dev.ransu.internal.seed.SplitMix;

/** An unrelated value for every distinct point, from all the bits of its coordinates. These loops serve every backend. */
final class WhiteNoise implements Kernels {
    private final long[] columns = new long[Block.MAX_WIDTH];

    static float at(long key, int dimensions, double x, double y, double z) {
        return value(absorb(rowHash(key, dimensions, y, z), x));
    }

    /** A grid hashes each x and each y once, which leaves one round of mixing for each point. */
    @Override
    public void sum(Field field, Block block, float[] out, int offset, int stride) {
        if (!block.isGrid) {
            ScalarKernels.INSTANCE.sum(field, block, out, offset, stride);
            return;
        }
        for (int i = 0; i < block.width; i++) {
            columns[i] = scramble(block.coordinates[0][i]) * SplitMix.GAMMA;
        }
        long key = field.octaves[0].key();
        for (int row = 0; row < block.rows(); row++) {
            long hash = rowHash(key, block.dimensions, block.coordinate(1, 0, row), block.coordinate(2, 0, row));
            for (int i = 0, first = offset + row * stride; i < block.width; i++) {
                out[first + i] = value(SplitMix.mix(hash + columns[i]));
            }
        }
    }

    private static long rowHash(long key, int dimensions, double y, double z) {
        long hash = dimensions > 2 ? absorb(key, z) : key;
        return dimensions > 1 ? absorb(hash, y) : hash;
    }

    private static long absorb(long hash, double coordinate) {
        return Keys.derive(hash, scramble(coordinate));
    }

    private static long scramble(double coordinate) {
        // Adding zero turns -0.0 into 0.0.
        return Keys.derive(0, Double.doubleToRawLongBits(coordinate + 0.0));
    }

    private static float value(long hash) {
        return (int) (hash >> 40) * 0x1p-23f;
    }
}
