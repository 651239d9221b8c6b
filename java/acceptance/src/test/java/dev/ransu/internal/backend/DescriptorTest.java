package dev.ransu.internal.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.BulkFunction;
import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.acceptance.frozen.CHeader;
import dev.ransu.acceptance.frozen.JavaRandomValues;
import dev.ransu.compat.FastNoiseLite;
import dev.ransu.compat.JavaRandom;
import dev.ransu.internal.noise.ffm.NativePassKernel;
import dev.ransu.internal.sobol.fill.SobolColumns;
import dev.ransu.internal.summary.ffm.NativeBinKernel;
import dev.ransu.noise.Grid;
import dev.ransu.noise.Noise;
import dev.ransu.sample.BooleanSampler;
import dev.ransu.sample.IntSampler;
import dev.ransu.sample.LongSampler;
import dev.ransu.sample.RealSampler;
import dev.ransu.sample.Sampler;
import dev.ransu.sample.SamplerFamily;
import dev.ransu.sample.Samplers;
import dev.ransu.sample.Sobol;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** A downcall whose descriptor differs from the C declaration may work by luck, and crash on another platform. */
class DescriptorTest {
    @Test
    void everyFunctionIsLinkedAsItIsDeclared() throws Exception {
        assumeTrue(Backend.preferred() == Backend.NATIVE, Backend.NATIVE::status);
        linkEveryKernel();
        assertThat(NativeLibrary.FUNCTIONS)
                .as("the linked functions")
                .containsKeys(CHeader.kernels().keySet().toArray(String[]::new));

        Map<String, MethodType> declared = new TreeMap<>();
        CHeader.functions().forEach((name, types) -> declared.put(name, methodType(types)));
        NativeLibrary.FUNCTIONS.forEach((name, function) ->
                assertThat(function.descriptor().toMethodType()).as(name).isEqualTo(declared.get(name)));
    }

    private static MethodType methodType(List<String> types) {
        List<Class<?>> carriers =
                types.stream().<Class<?>>map(DescriptorTest::carrier).toList();
        return MethodType.methodType(carriers.getFirst(), carriers.subList(1, carriers.size()));
    }

    /** The types are those of x86-64 Linux, where size_t and uint64_t are unsigned long. */
    private static Class<?> carrier(String type) {
        return switch (type.replaceFirst("^unsigned ", "")
                .replaceFirst("^enum .*", "int")
                .replaceFirst(".*\\*$", "*")) {
            case "void" -> void.class;
            case "int" -> int.class;
            case "long" -> long.class;
            case "float" -> float.class;
            case "double" -> double.class;
            case "*" -> MemorySegment.class;
            default -> throw new AssertionError("no carrier for " + type);
        };
    }

    private static void linkEveryKernel() {
        Algorithm.all()
                .forEach(algorithm ->
                        Seed.of(1).rng(algorithm).copy(Backend.NATIVE).fill(new double[8192]));
        Seed.of(1)
                .rng(Algorithm.MT19937_64)
                .copy(Backend.NATIVE)
                .fill(new double[100]); // a short fill converts buffered words
        for (String name : JavaRandomValues.NAMES) {
            JavaRandom random = JavaRandom.named(name, 1).copy(Backend.NATIVE);
            random.fill(new int[1000]);
            random.fill(new long[1000]);
        }
        var functions = new ArrayList<>(BulkFunction.all());
        functions.addAll(List.of(BulkFunction.pow(1), BulkFunction.studentCdf(1)));
        for (BulkFunction function : functions) {
            function.backend(Backend.NATIVE).apply(new double[100], new double[100]);
            function.backend(Backend.NATIVE).apply(new float[100], new float[100]);
        }
        Noise.perlin(Seed.of(1)).backend(Backend.NATIVE).fill(new float[4096], Grid.of(0, 0, 64, 64));
        Noise.perlin(Seed.of(1)).backend(Backend.NATIVE).fillCurl(new float[2][4096], Grid.of(0, 0, 64, 64));
        FastNoiseLite warp = FastNoiseLite.of(1).backend(Backend.NATIVE);
        warp.warpedBy(warp).fill(new float[4096], Grid.of(0, 0, 64, 64));
        Sobol.of(3).backend(Backend.NATIVE).fill(0, new double[300]);
        SobolColumns.fill(1, 0, 0, new double[64], 64, Backend.NATIVE);
        var _ = new NativeBinKernel();
        var _ = new NativePassKernel();
        fill(Samplers.ofDensity(x -> x, 0, 1));
        for (SamplerFamily family : SamplerFamily.all()) {
            family.examples().forEach(arguments -> fill(family.create(arguments.toArray())));
        }
    }

    private static void fill(Sampler sampler) {
        Rng rng = Seed.of(1).rng().copy(Backend.NATIVE);
        int length = 100 * sampler.dimension();
        switch (sampler) {
            case RealSampler reals -> {
                reals.fill(rng, new double[length]);
                reals.fill(rng, new float[length]);
            }
            case IntSampler ints -> ints.fill(rng, new int[length]);
            case LongSampler longs -> longs.fill(rng, new long[length]);
            case BooleanSampler trials -> trials.fill(rng, new boolean[length]);
        }
    }
}
