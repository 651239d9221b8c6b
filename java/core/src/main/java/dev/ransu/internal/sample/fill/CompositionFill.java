package dev.ransu.internal.sample.fill;

import dev.ransu.Backend;
import dev.ransu.internal.memory.WorkArea;
import dev.ransu.internal.sample.Composition;
import dev.ransu.internal.sample.Leaves;
import org.jspecify.annotations.Nullable;

/** Runs a composition: the source's kernel and then its own passes, on one short block after another. */
final class CompositionFill<S, A> extends BlockFill<A> {
    /** The size of each array that the passes work on. A few of them fit the L1 cache together. */
    private static final int BLOCK_BYTES = 8192;

    private final Composition<S, A> definition;
    private final BlockFill<S> source;

    /** The values in a block: whole draws, and at least one. */
    private final int most;

    CompositionFill(Composition<S, A> definition) {
        super(definition);
        this.definition = definition;
        source = BlockFill.create(definition.source());
        int dimension = Math.max(1, definition.dimension());
        most = Math.max(1, BLOCK_BYTES / definition.source().type().elementBytes() / dimension) * dimension;
    }

    @Override
    public Backend runsOn(Backend chosen) {
        return source.runsOn(chosen);
    }

    @Override
    int apply(@Nullable Backend backend, Object raw, int from, A out, int to, int count) {
        Leaves leaves = BackendLeaves.of(backend);
        try (WorkArea work = WorkArea.open()) {
            S in = work.array(definition.source().type(), Math.min(most, count));
            A block = work.array(definition.type(), Math.min(most, count));
            for (int done = 0; done < count; done += most) {
                int size = Math.min(most, count - done);
                source.apply(backend, raw, from + rawCount(done), in, 0, size);
                definition.compose(leaves, in, block, size);
                System.arraycopy(block, 0, out, to + done, size);
            }
        }
        return count;
    }
}
