package dev.ransu.bench;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.BulkFunction;
import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.sample.RealSampler;
import dev.ransu.sample.Samplers;
import dev.ransu.sample.Sobol;
import dev.ransu.sample.Varying;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;

/** The native backend beside C and C++ libraries, in one aligned buffer. bench/peers/run builds what this calls. */
@State(Scope.Thread)
@SuppressWarnings("restricted")
public class NativePeers extends Suite {
    /** The environment variable that names the library built from bench/peers/peers.cpp. */
    public static final String LIBRARY = "RANSU_PEERS";

    private static final int NARROW = BYTES / Integer.BYTES;
    private static final int WIDE = BYTES / Double.BYTES;
    private static final int CORRELATED = WIDE / 100 * 100;
    private static final MethodHandle CALL =
            Linker.nativeLinker().downcallHandle(FunctionDescriptor.ofVoid(ADDRESS, JAVA_INT));

    private final MemorySegment out = Arena.ofAuto().allocate(BYTES, 64);
    private final MemorySegment results = out.asSlice(0, BYTES / 2);
    private final MemorySegment exponents = out.asSlice(BYTES / 2);
    private final MemorySegment points = out.asSlice(0, (long) Double.BYTES * CORRELATED);
    private final Rng twister = TimedGenerators.ransu(Algorithm.MT19937, Backend.NATIVE);
    private final Rng xoshiro = TimedGenerators.ransu(Algorithm.XOSHIRO256_PLUS_PLUS, Backend.NATIVE);
    private final BulkFunction exp = BulkFunction.EXP.backend(Backend.NATIVE);
    private final RealSampler normal = Samplers.normal(0, 1);
    private final RealSampler tenCorrelated = correlated(10);
    private final RealSampler hundredCorrelated = correlated(100);
    private final RealSampler gamma = Samplers.gamma(2, 1);
    private final RealSampler beta = Samplers.beta(2, 3);
    private final Sobol sobol = Sobol.of(64).backend(Backend.NATIVE);
    private final Sobol scrambledSobol = sobol.scrambled(Seed.of(1));
    private final double[] means = VaryingFills.lognormalMeans(7, 0.5);
    private final long[] counts = new long[VaryingFills.COUNT];
    private final MemorySegment countsAndMeans = Arena.ofAuto().allocate(BYTES, 64);
    private long nextPoint;

    /** The function of peers.cpp that has the benchmark's name, in snake case. */
    @State(Scope.Thread)
    public static class Peer {
        private MemorySegment function;

        @Setup
        public void find(BenchmarkParams run) {
            String name = run.getBenchmark().replaceAll(".*\\.", "").replaceAll("[A-Z]", "_$0");
            function = SymbolLookup.libraryLookup(Path.of(System.getenv(LIBRARY)), Arena.global())
                    .findOrThrow(name.toLowerCase(Locale.ROOT));
        }

        void fill(MemorySegment out, int count) throws Throwable {
            CALL.invokeExact(function, out, count);
        }
    }

    @Setup
    public void start() {
        Samplers.uniform(-10, 10).fill(xoshiro, exponents, JAVA_DOUBLE);
        countsAndMeans.asSlice(BYTES / 2).copyFrom(MemorySegment.ofArray(means));
    }

    @Benchmark
    @Beside({"libstdcxxMt19937", "mklMt19937"})
    @OperationsPerInvocation(NARROW)
    public void mt19937() {
        twister.fill(out, JAVA_INT);
    }

    @Benchmark
    @OperationsPerInvocation(NARROW)
    public void libstdcxxMt19937(Peer peer) throws Throwable {
        peer.fill(out, NARROW);
    }

    @Benchmark
    @OperationsPerInvocation(NARROW)
    public void mklMt19937(Peer peer) throws Throwable {
        peer.fill(out, NARROW);
    }

    @Benchmark
    @Beside({"dsfmtDoubles", "mklDoubles"})
    @OperationsPerInvocation(WIDE)
    public void doubles() {
        twister.fill(out, JAVA_DOUBLE);
    }

    @Benchmark
    @OperationsPerInvocation(WIDE)
    public void dsfmtDoubles(Peer peer) throws Throwable {
        peer.fill(out, WIDE);
    }

    @Benchmark
    @OperationsPerInvocation(WIDE)
    public void mklDoubles(Peer peer) throws Throwable {
        peer.fill(out, WIDE);
    }

    @Benchmark
    @Beside({"libstdcxxNormals", "mklNormals"})
    @OperationsPerInvocation(WIDE)
    public void normals() {
        normal.fill(xoshiro, out, JAVA_DOUBLE);
    }

    @Benchmark
    @OperationsPerInvocation(WIDE)
    public void libstdcxxNormals(Peer peer) throws Throwable {
        peer.fill(out, WIDE);
    }

    @Benchmark
    @OperationsPerInvocation(WIDE)
    public void mklNormals(Peer peer) throws Throwable {
        peer.fill(out, WIDE);
    }

    @Benchmark
    @Beside("mklFloatNormals")
    @OperationsPerInvocation(NARROW)
    public void floatNormals() {
        normal.fill(xoshiro, out, JAVA_FLOAT);
    }

    @Benchmark
    @OperationsPerInvocation(NARROW)
    public void mklFloatNormals(Peer peer) throws Throwable {
        peer.fill(out, NARROW);
    }

    @Benchmark
    @Beside("mklGamma")
    @OperationsPerInvocation(WIDE)
    public void gamma() {
        gamma.fill(xoshiro, out, JAVA_DOUBLE);
    }

    @Benchmark
    @OperationsPerInvocation(WIDE)
    public void mklGamma(Peer peer) throws Throwable {
        peer.fill(out, WIDE);
    }

    @Benchmark
    @Beside("mklBeta")
    @OperationsPerInvocation(WIDE)
    public void beta() {
        beta.fill(xoshiro, out, JAVA_DOUBLE);
    }

    @Benchmark
    @OperationsPerInvocation(WIDE)
    public void mklBeta(Peer peer) throws Throwable {
        peer.fill(out, WIDE);
    }

    @Benchmark
    @Beside("mklTenCorrelated")
    @OperationsPerInvocation(CORRELATED)
    public void tenCorrelated() {
        tenCorrelated.fill(xoshiro, points, JAVA_DOUBLE);
    }

    @Benchmark
    @OperationsPerInvocation(CORRELATED)
    public void mklTenCorrelated(Peer peer) throws Throwable {
        peer.fill(points, CORRELATED);
    }

    @Benchmark
    @Beside("mklHundredCorrelated")
    @OperationsPerInvocation(CORRELATED)
    public void hundredCorrelated() {
        hundredCorrelated.fill(xoshiro, points, JAVA_DOUBLE);
    }

    @Benchmark
    @OperationsPerInvocation(CORRELATED)
    public void mklHundredCorrelated(Peer peer) throws Throwable {
        peer.fill(points, CORRELATED);
    }

    /** Variances of 1 and correlations of 0.4, as in peers.cpp. */
    private static RealSampler correlated(int variables) {
        double[][] covariance = new double[variables][variables];
        for (int i = 0; i < variables; i++) {
            Arrays.fill(covariance[i], 0.4);
            covariance[i][i] = 1;
        }
        return Samplers.multivariateNormal(new double[variables], covariance);
    }

    @Benchmark
    @Beside("mklSobol")
    @OperationsPerInvocation(WIDE)
    public void sobol() {
        fillWithNextPoints(sobol);
    }

    /** oneMKL has no scramble, so the peer is its plain sequence. */
    @Benchmark
    @Beside("mklSobol")
    @OperationsPerInvocation(WIDE)
    public void scrambledSobol() {
        fillWithNextPoints(scrambledSobol);
    }

    private void fillWithNextPoints(Sobol sequence) {
        sequence.fill(nextPoint, out, JAVA_DOUBLE);
        nextPoint += WIDE / sequence.dimension();
    }

    @Benchmark
    @OperationsPerInvocation(WIDE)
    public void mklSobol(Peer peer) throws Throwable {
        peer.fill(out, WIDE);
    }

    @Benchmark
    @Beside("mklVaryingPoisson")
    @OperationsPerInvocation(VaryingFills.COUNT)
    public void varyingPoisson() {
        Varying.poisson(xoshiro, means, counts);
    }

    @Benchmark
    @OperationsPerInvocation(VaryingFills.COUNT)
    public void mklVaryingPoisson(Peer peer) throws Throwable {
        peer.fill(countsAndMeans, VaryingFills.COUNT);
    }

    @Benchmark
    @Beside("mklExp")
    @OperationsPerInvocation(WIDE / 2)
    public void exp() {
        exp.apply(exponents, results, JAVA_DOUBLE);
    }

    @Benchmark
    @OperationsPerInvocation(WIDE / 2)
    public void mklExp(Peer peer) throws Throwable {
        peer.fill(out, WIDE / 2);
    }
}
