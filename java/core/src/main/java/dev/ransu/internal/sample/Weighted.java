package dev.ransu.internal.sample;

import dev.ransu.internal.stream.BitStream;

/** An index, chosen in proportion to its weight. */
public final class Weighted extends WordDraws<int[]> {
    private final AliasTable table;

    /** Takes weights that the caller has checked. */
    public Weighted(double[] weights) {
        super(Element.INT);
        table = new AliasTable(weights);
    }

    @Override
    public long nextInteger(BitStream stream) {
        return table.pick(stream.nextLong());
    }

    @Override
    void transform(long[] words, int[] out, int offset, int length) {
        for (int i = 0; i < length; i++) {
            out[offset + i] = table.pick(words[i]);
        }
    }
}
