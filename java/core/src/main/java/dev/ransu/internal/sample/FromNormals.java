package dev.ransu.internal.sample;

import dev.ransu.internal.bits.Format;
import dev.ransu.internal.stream.BitStream;

/** Draws that are each a function of as many standard normals as they have values. */
abstract class FromNormals extends Draws<double[]> {
    private static final Normal STANDARD = new Normal(0, 1);
    private static final WorkArray<double[]> NORMALS = new WorkArray<>(double[]::new);

    FromNormals(int dimension) {
        super(Element.DOUBLE, dimension, Format.LONG, dimension);
    }

    abstract void transform(double[] normals, double[] out, int offset, int length);

    @Override
    public final void fill(BitStream stream, double[] out, int offset, int length) {
        int block = blockLength(length);
        double[] normals = NORMALS.get(block);
        for (int done = 0, count; done < length; done += count) {
            count = Math.min(block, length - done);
            STANDARD.fill(stream, normals, 0, count);
            transform(normals, out, offset + done, count);
        }
    }
}
