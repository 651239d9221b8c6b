package dev.ransu.internal.sample.vector;

import dev.ransu.internal.memory.BlockKernel;
import dev.ransu.internal.sample.Bernoulli;
import dev.ransu.internal.sample.BoundedInts;
import dev.ransu.internal.sample.BoundedLongs;
import dev.ransu.internal.sample.BoxMuller;
import dev.ransu.internal.sample.Exponential;
import dev.ransu.internal.sample.InvertedNormal;
import dev.ransu.internal.sample.Lognormal;
import dev.ransu.internal.sample.Normal;
import dev.ransu.internal.sample.Transform;
import dev.ransu.internal.sample.Uniform;

/** Makes each sampler's Vector API kernel. A kernel does whole pairs of vectors, and the definition does the rest. */
public final class VectorSamplers {
    /** The loops take a multiple of this many values: two vectors of the widest species. */
    static final int STEP = 32;

    private VectorSamplers() {}

    public static BlockKernel<double[], double[]> of(Uniform.Doubles law) {
        return withScalarTail(law, (in, from, out, to, count) -> VectorRanges.uniforms(law, in, from, out, to, count));
    }

    public static BlockKernel<float[], float[]> of(Uniform.Floats law) {
        return withScalarTail(law, (in, from, out, to, count) -> VectorRanges.uniforms(law, in, from, out, to, count));
    }

    public static BlockKernel<int[], int[]> of(BoundedInts law) {
        return withScalarTail(law, (in, from, out, to, count) -> VectorRanges.bounded(law, in, from, out, to, count));
    }

    public static BlockKernel<long[], long[]> of(BoundedLongs law) {
        return withScalarTail(law, (in, from, out, to, count) -> VectorRanges.bounded(law, in, from, out, to, count));
    }

    public static BlockKernel<long[], byte[]> of(Bernoulli law) {
        return withScalarTail(law, (in, from, out, to, count) -> VectorRanges.trials(law, in, from, out, to, count));
    }

    public static BlockKernel<long[], double[]> of(Normal law) {
        return withScalarTail(law, (in, from, out, to, count) -> VectorZiggurat.normals(law, in, from, out, to, count));
    }

    public static BlockKernel<long[], double[]> of(Lognormal.Doubles law) {
        return withScalarTail(
                law, (in, from, out, to, count) -> VectorZiggurat.lognormals(law, in, from, out, to, count));
    }

    public static BlockKernel<long[], double[]> of(Exponential.Doubles law) {
        return withScalarTail(
                law, (in, from, out, to, count) -> VectorZiggurat.exponentials(law, in, from, out, to, count));
    }

    public static BlockKernel<long[], double[]> of(InvertedNormal.Doubles law) {
        return withScalarTail(
                law, (in, from, out, to, count) -> VectorInversion.normals(law, in, from, out, to, count));
    }

    public static BlockKernel<int[], float[]> of(InvertedNormal.Floats law) {
        return withScalarTail(
                law, (in, from, out, to, count) -> VectorInversion.normals(law, in, from, out, to, count));
    }

    public static BlockKernel<int[], float[]> of(Lognormal.Floats law) {
        return withScalarTail(
                law, (in, from, out, to, count) -> VectorInversion.lognormals(law, in, from, out, to, count));
    }

    public static BlockKernel<int[], float[]> of(Exponential.Floats law) {
        return withScalarTail(
                law, (in, from, out, to, count) -> VectorInversion.exponentials(law, in, from, out, to, count));
    }

    public static BlockKernel<long[], double[]> of(BoxMuller.Doubles law) {
        return withScalarTail(
                law, (in, from, out, to, count) -> VectorBoxMuller.normals(law, in, from, out, to, count));
    }

    public static BlockKernel<int[], float[]> of(BoxMuller.Floats law) {
        return withScalarTail(
                law, (in, from, out, to, count) -> VectorBoxMuller.normals(law, in, from, out, to, count));
    }

    private static <R, A> BlockKernel<R, A> withScalarTail(Transform<R, A> definition, BlockKernel<R, A> loop) {
        return (in, from, out, to, count) -> {
            int whole = count & -STEP;
            int written = whole == 0 ? 0 : loop.apply(in, from, out, to, whole);
            return written + definition.apply(in, from + whole, out, to + written, count - whole);
        };
    }
}
