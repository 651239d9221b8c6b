package dev.ransu.internal;

import dev.ransu.Backend;
import java.util.function.ObjIntConsumer;

/** An operation with the kernels that a test gives it. */
public class FixedOperation<K> extends Operation<K> {
    private final Leaf<K> kernels;

    public FixedOperation(Leaf<K> kernels) {
        super(kernels.on(Backend.SCALAR), new WarmUp());
        this.kernels = kernels;
    }

    @Override
    protected Leaf<K> listKernels(Leaf<K> scalar) {
        return kernels;
    }

    @Override
    protected ObjIntConsumer<K> rehearsal(int most) {
        return (_, _) -> {};
    }
}
