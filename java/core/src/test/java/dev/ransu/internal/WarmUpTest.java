package dev.ransu.internal;

import static dev.ransu.Backend.NATIVE;
import static dev.ransu.Backend.SCALAR;
import static dev.ransu.Backend.VECTOR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ransu.Backend;
import java.util.concurrent.Semaphore;
import java.util.function.ObjIntConsumer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Each kernel here is just the backend that it stands for. */
@Timeout(120)
class WarmUpTest {
    private static final long MUCH_WORK = 1_000_000_000;

    private final Semaphore asked = new Semaphore(0);
    private final Semaphore mayLoad = new Semaphore(0);
    private final Operation<Backend> operation =
            new FixedOperation<>(Leaf.of(SCALAR).withNative(() -> {
                asked.release();
                mayLoad.acquireUninterruptibly();
                return NATIVE;
            }));

    @BeforeAll
    static void needsEveryBackend() {
        assumeTrue(Backend.preferred() == NATIVE && VECTOR.isAvailable());
    }

    @Test
    void fillsGoOnInScalarJavaWhileTheKernelLoadsAndThenSwitch() {
        assertThat(operation.kernelFor(null, MUCH_WORK)).isEqualTo(SCALAR);
        asked.acquireUninterruptibly();
        assertThat(operation.kernelFor(null, MUCH_WORK)).isEqualTo(SCALAR);
        mayLoad.release();
        awaitSwitch(operation);
        assertThat(operation.kernelFor(null, 1)).isEqualTo(NATIVE);
        assertThat(asked.availablePermits()).as("it loads once").isZero();
    }

    @Test
    void aNamedBackendRunsFromTheFirstValue() {
        mayLoad.release();
        assertThat(operation.kernelFor(NATIVE, 1)).isEqualTo(NATIVE);
        assertThat(operation.kernelFor(SCALAR, MUCH_WORK)).isEqualTo(SCALAR);
    }

    @Test
    void smallBlocksAddUp() {
        mayLoad.release();
        while (operation.kernelFor(null, 100) == SCALAR
                && !Thread.currentThread().isInterrupted()) {
            Thread.onSpinWait();
        }
        assertThat(operation.current(null)).isEqualTo(NATIVE);
    }

    /** The kernel stands for one that C2 compiles after a hundred calls. */
    @Test
    void aVectorKernelIsNotUsedWhileItIsSlowerThanTheDefinition() {
        int[] calls = {0};
        Operation<Backend> slowAtFirst = new FixedOperation<>(Leaf.of(SCALAR).withVector(() -> VECTOR)) {
            @Override
            protected ObjIntConsumer<Backend> rehearsal(int most) {
                return (kernel, _) -> {
                    if (kernel == SCALAR) {
                        spin(10_000);
                    } else if (++calls[0] < 100) {
                        spin(2_000_000);
                    }
                };
            }
        };
        assertThat(slowAtFirst.kernelFor(null, MUCH_WORK)).isEqualTo(SCALAR);
        awaitSwitch(slowAtFirst);
        assertThat(calls[0]).isGreaterThanOrEqualTo(100);
        assertThat(slowAtFirst.current(null)).isEqualTo(VECTOR);
    }

    private static void awaitSwitch(Operation<Backend> warming) {
        while (warming.current(null) == SCALAR && !Thread.currentThread().isInterrupted()) {
            Thread.onSpinWait();
        }
    }

    private static void spin(long nanos) {
        for (long start = System.nanoTime(); System.nanoTime() - start < nanos; ) {
            Thread.onSpinWait();
        }
    }
}
