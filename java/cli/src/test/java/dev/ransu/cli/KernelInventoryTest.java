package dev.ransu.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.BulkMath;
import dev.ransu.cli.option.Distribution;
import dev.ransu.internal.math.MathFunction;
import dev.ransu.internal.noise.Kind;
import dev.ransu.sample.Sampler;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The core does not publish which operations have kernels, so the lists of {@code ransu info} are held to its insides. */
class KernelInventoryTest {
    private static final List<String> PARAMETERS = List.of("", ":1", ":1,2", ":1,1", ":1,2,3");

    @Test
    void theListedSamplersAreThoseWithKernels() throws ReflectiveOperationException {
        Class<?> withKernels = Class.forName("dev.ransu.internal.sample.KernelDraws");
        Field source = Sampler.class.getDeclaredField("source");
        source.setAccessible(true);
        assertThat(Distribution.names()).containsAll(KernelInventory.SAMPLERS);
        for (String name : Distribution.names()) {
            assertThat(KernelInventory.SAMPLERS.contains(name))
                    .as(name)
                    .isEqualTo(withKernels.isInstance(source.get(anySampler(name))));
        }
    }

    @Test
    void theListedFunctionsAreAllOfThemAndHaveKernels() {
        assertThat(Stream.of(BulkMath.class.getMethods())
                        .filter(method -> method.getDeclaringClass() == BulkMath.class)
                        .map(Method::getName))
                .hasSameElementsAs(KernelInventory.FUNCTIONS);
        assertThat(KernelInventory.FUNCTIONS.stream()
                        .map(name -> name.replaceAll("[A-Z]", "_$0").toUpperCase(Locale.ROOT))
                        .map(MathFunction::valueOf))
                .containsExactlyInAnyOrder(MathFunction.values());
    }

    @Test
    void theListedNoisesAreThoseWithKernels() {
        assertThat(Arrays.stream(Kind.values()).filter(Kind::hasKernels))
                .extracting("label", String.class)
                .map(label -> label.toLowerCase(Locale.ROOT))
                .hasSameElementsAs(KernelInventory.NOISES);
    }

    private static Sampler anySampler(String name) {
        for (String parameters : PARAMETERS) {
            try {
                return Distribution.parse(name + parameters).sampler();
            } catch (IllegalArgumentException unsuited) {
                // The next may suit it.
            }
        }
        throw new AssertionError("add parameters that suit " + name);
    }
}
