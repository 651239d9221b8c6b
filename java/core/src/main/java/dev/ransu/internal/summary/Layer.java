package dev.ransu.internal.summary;

import java.io.Serializable;

/** What a {@link Summary} keeps of some samples of one stage. Immutable. */
public sealed interface Layer extends Serializable permits ExactLayer, BinnedLayer {
    int stage();

    int groups();

    /** Adds other samples of the same stage. This is associative and commutative. */
    Layer plus(Layer other);

    /** The samples of all the groups. */
    Cells cells();

    Cells cells(int group);

    /** The arrays that make up this layer. */
    Object[] contents();
}
