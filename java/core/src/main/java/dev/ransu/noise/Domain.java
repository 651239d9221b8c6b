package dev.ransu.noise;

import dev.ransu.internal.noise.fill.DomainBlocks;

/** The points at which a {@link Noise} is filled, in the order of the output. */
public abstract sealed class Domain permits Grid, Points {
    final DomainBlocks blocks;

    Domain(DomainBlocks blocks) {
        this.blocks = blocks;
    }

    /** {@return the number of points, which is the number of values that a fill writes} */
    public final long size() {
        return blocks.size();
    }

    /** {@return the number of coordinates that each point has: 1, 2 or 3} */
    public final int dimension() {
        return blocks.dimensions();
    }
}
