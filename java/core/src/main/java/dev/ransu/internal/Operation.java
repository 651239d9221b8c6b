package dev.ransu.internal;

import dev.ransu.Backend;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Gives a fill the kernel for each of its blocks. A backend that the user has named runs from the first value. Where the
 * chosen backend is null, the definition runs until the {@link WarmUp} has made the default backend's kernel ready.
 *
 * <p>Running the definition does not even list the kernels, since linking the lambdas in such a list takes a new JVM as
 * long as drawing millions of values.
 *
 * @param <K> the type of the kernels, which must be immutable
 */
public abstract class Operation<K> {
    private final K definition;
    private final WarmUp warmUp;

    // Racing threads make equivalent ones.
    private @Nullable Leaf<K> leaf;

    /** Operations that run the same code with different parameters should share their warm-up. */
    protected Operation(K definition, WarmUp warmUp) {
        this.definition = definition;
        this.warmUp = warmUp;
    }

    /** Adds this operation's kernels to its definition. */
    protected abstract Leaf<K> listKernels(Leaf<K> scalar);

    /** Makes a task that runs a kernel on arrays of its own. It is given an even count of values, at most {@code most}. */
    protected abstract ObjIntConsumer<K> rehearsal(int most);

    /**
     * The kernel for a block of work.
     *
     * @param nanos roughly how long the definition would take over the block, once compiled
     */
    public final K kernelFor(@Nullable Backend chosen, long nanos) {
        return on(chosen != null ? chosen : warmUp.backendFor(this, nanos));
    }

    /** The kernel that a block would get at this moment. */
    public final K current(@Nullable Backend chosen) {
        return on(chosen != null ? chosen : warmUp.ready());
    }

    public final K definition() {
        return definition;
    }

    @SuppressWarnings("ReferenceEquality")
    public final boolean isDefinition(K kernel) {
        return kernel == definition;
    }

    /** See {@link Leaf#runsOn}. */
    public final Backend runsOn(Backend chosen) {
        return leaf().runsOn(chosen);
    }

    public final Leaf<K> leaf() {
        Leaf<K> known = leaf;
        if (known == null) {
            leaf = known = listKernels(Leaf.of(definition));
        }
        return known;
    }

    private K on(Backend backend) {
        return backend == Backend.SCALAR ? definition : leaf().on(backend);
    }
}
