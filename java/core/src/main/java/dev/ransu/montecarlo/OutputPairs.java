package dev.ransu.montecarlo;

import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The pairs of outputs whose covariance is kept. The outputs that take part are put in a row, and each of the first few,
 * the anchors, is paired with all that follow it. Pairs are numbered by their later member, and then by their anchor.
 *
 * @param members the outputs in the row
 * @param places for each output up to the greatest member, its place in the row
 * @param anchors the number of anchors
 */
@SuppressWarnings("ArrayRecordComponent") // never changed once built, and never handed to a caller
record OutputPairs(int[] members, int[] places, int anchors) implements Serializable {
    /** All the pairs among so many outputs cost about as much as drawing their samples. */
    static final int OUTPUTS_BY_DEFAULT = 32;

    /** All the pairs among the first outputs. */
    static OutputPairs among(int outputs) {
        int[] members = IntStream.range(0, outputs).toArray();
        return new OutputPairs(members, members, outputs);
    }

    /** Each of some distinct outputs, paired with every output. */
    static OutputPairs of(int[] anchors, int outputs) {
        int[] members = IntStream.concat(Arrays.stream(anchors), IntStream.range(0, anchors.length == 0 ? 0 : outputs))
                .distinct()
                .toArray();
        int[] places = new int[members.length];
        for (int place = 0; place < members.length; place++) {
            places[members[place]] = place;
        }
        return new OutputPairs(members, places, anchors.length);
    }

    int[] anchorOutputs() {
        return Arrays.copyOf(members, anchors);
    }

    int count() {
        return firstOf(members.length);
    }

    /** The number of anchors that are paired with a later place. */
    int anchorsBefore(int place) {
        return Math.min(place, anchors);
    }

    /** The number of a pair of different outputs, or -1 if it is not kept. */
    int indexOf(int first, int second) {
        if (Math.max(first, second) >= places.length) {
            return -1;
        }
        int earlier = Math.min(places[first], places[second]);
        return earlier < anchors ? firstOf(Math.max(places[first], places[second])) + earlier : -1;
    }

    private int firstOf(int place) {
        int triangle = anchorsBefore(place);
        return triangle * (triangle - 1) / 2 + (place - triangle) * anchors;
    }

    @Override
    public String toString() {
        return members.length == anchors
                ? "those among the first " + anchors + " outputs"
                : "those of outputs " + Arrays.toString(anchorOutputs());
    }
}
