package dev.ransu.internal.noise;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.Backend;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("parity")
class KernelsTest {
    @ParameterizedTest
    @MethodSource("dev.ransu.TestBackends#available")
    void eachBackendRunsKernelsOfItsOwn(Backend backend) {
        assertThat(Renderer.ofThisThread(backend).kernels().getClass().getSimpleName())
                .isEqualToIgnoringCase(backend + "Kernels");
    }
}
