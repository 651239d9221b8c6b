package dev.ransu.internal.backend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.BulkMath;
import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.noise.Grid;
import dev.ransu.noise.Noise;
import dev.ransu.sample.RealSampler;
import dev.ransu.sample.Samplers;
import java.lang.foreign.FunctionDescriptor;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Under {@code -Pjextract}: our descriptors are those that jextract derives from ransu.h. */
@EnabledIfSystemProperty(named = "ransu.jextract", matches = ".+")
class JextractTest {
    @Test
    void everyKernelIsLinkedAsTheHeaderDeclaresIt(@TempDir Path folder) throws Exception {
        linkEveryKernel();
        Map<String, String> ours = new TreeMap<>();
        NativeLibrary.linked().forEach((name, descriptor) -> ours.put(name, shape(descriptor)));

        Map<String, String> declared = declared(folder);
        // Java seeds its own state.
        declared.keySet().removeIf(name -> name.matches(".*_(seed|key)"));
        assertThat(ours).isEqualTo(declared);
    }

    private static Map<String, String> declared(Path folder) throws Exception {
        Path root = Path.of(System.getProperty("ransu.root"));
        Path library = Path.of(NativeLibrary.class
                .getResource(Platform.HOST.name() + "/libransu" + Platform.HOST.librarySuffix())
                .toURI());
        Process jextract = new ProcessBuilder(
                        System.getProperty("ransu.jextract"),
                        "--output",
                        folder.toString(),
                        "--library",
                        ":" + library,
                        root.resolve("native/include/ransu.h").toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        assertThat(jextract.waitFor()).as("jextract's exit code").isZero();
        String[] javac = {
            "-proc:none",
            "-cp",
            folder.toString(),
            folder.resolve("ransu_h.java").toString()
        };
        assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, javac))
                .isZero();

        Map<String, String> shapes = new TreeMap<>();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            for (Method method : loader.loadClass("ransu_h").getMethods()) {
                if (method.getName().matches("ransu_.*\\$descriptor")) {
                    shapes.put(method.getName().replace("$descriptor", ""), shape((FunctionDescriptor)
                            method.invoke(null)));
                }
            }
        }
        return shapes;
    }

    /** jextract gives each pointer a target layout, which does not change the call. */
    private static String shape(FunctionDescriptor descriptor) {
        return descriptor.toMethodType().toString();
    }

    private static void linkEveryKernel() {
        Algorithm.all().forEach(algorithm -> algorithm.runsOn(Backend.NATIVE));
        NativeLibrary.vectorBits();
        double[] doubles = new double[4096];
        BulkMath.exp(doubles, doubles);
        Noise.perlin(Seed.of(1)).fill(new float[4096], Grid.of(0, 0, 64, 64));

        Rng rng = Seed.of(1).rng(Algorithm.XORSHIFT128_PLUS);
        rng.fill(new double[100]);
        for (RealSampler sampler : List.of(
                Samplers.uniform(1, 2),
                Samplers.normal(0, 1),
                Samplers.normalInverseCdf(0, 1),
                Samplers.boxMuller(0, 1),
                Samplers.lognormal(0, 1),
                Samplers.exponential(1))) {
            sampler.fill(rng, doubles);
            sampler.fill(rng, new float[4096]);
        }
        Samplers.ints(0, 6).fill(rng, new int[4096]);
        Samplers.longs(0, 6).fill(rng, new long[4096]);
        Samplers.bernoulli(0.5).fill(rng, new boolean[4096]);
    }
}
