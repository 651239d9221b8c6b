package dev.ransu.internal.summary.fill;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.Backend;
import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.internal.summary.BinnedLayer;
import dev.ransu.internal.summary.Bins;
import dev.ransu.internal.summary.ExactLayer;
import dev.ransu.internal.summary.ScalarBinKernel;
import dev.ransu.internal.summary.Summary;
import dev.ransu.internal.summary.ffm.NativeBinKernel;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Every kernel puts each sample between its bin's edges, and gives the definition's bits. */
@Tag("parity")
@ParameterizedClass
@MethodSource("dev.ransu.TestBackends#available")
record BinParityTest(Backend backend) {
    private static final List<DoubleUnaryOperator> LAWS = List.of(
            u -> u - 0.5,
            u -> 1e15 + 1 / u,
            u -> Math.max(u - 0.5, 0),
            u -> Math.floor(4000 * u),
            u -> Double.MAX_VALUE * (2 * u - 1),
            u -> Double.MIN_VALUE * Math.floor(1e6 * u),
            u -> Math.copySign(Math.scalb(u, (int) (1e6 * u) % 2000 - 1000), u - 0.5),
            _ -> -Double.MAX_VALUE,
            _ -> Double.MAX_VALUE);

    @Test
    void theNamedBackendsKernelRuns() {
        assertThat(BinKernels.INSTANCE.kernelFor(backend, 0))
                .isInstanceOf(backend == Backend.NATIVE ? NativeBinKernel.class : ScalarBinKernel.class);
    }

    @Test
    void samplesAtEveryEdgeAndFarOutsideLandInTheirBins() {
        Rng rng = Seed.of(1).rng();
        for (DoubleUnaryOperator law : LAWS) {
            double[] pilot = rng.doubles(Summary.EXACT_SAMPLES).map(law).toArray();
            Bins bins = Summary.of(ExactLayer.of(new double[][] {pilot})).binsOf(1);
            double[] samples = DoubleStream.concat(
                            DoubleStream.concat(rng.doubles(9001).map(law), DoubleStream.of(-0.0, Double.MAX_VALUE)),
                            Arrays.stream(bins.edges()).flatMap(edge -> DoubleStream.of(edge, Math.nextDown(edge))))
                    .filter(Double::isFinite)
                    .toArray();
            Collector whole = Collector.of(bins, 1, Backend.SCALAR);
            whole.add(0, samples);
            Collector pieces = Collector.of(bins, 1, backend);
            for (int from = 0, length = 0; from < samples.length; from += length, length += 1 + length / 8) {
                pieces.add(0, Arrays.copyOfRange(samples, from, Math.min(from + length, samples.length)));
            }
            Summary summary = pieces.summary();
            assertThat(summary).isEqualTo(whole.summary());

            double[] ends = ((BinnedLayer) summary.layers()[0]).ranges();
            double[] expected = new double[ends.length];
            Arrays.setAll(
                    expected,
                    i -> i % 2 == 0
                            ? bins.edges()[i / 2]
                            : i == ends.length - 1 ? Double.MAX_VALUE : Math.nextDown(bins.edges()[i / 2 + 1]) + 0.0);
            assertThat(ends).isEqualTo(expected);
        }
    }
}
