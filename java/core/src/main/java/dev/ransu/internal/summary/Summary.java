package dev.ransu.internal.summary;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The distribution of one output, as a layer for each stage of a run. The first stage keeps its samples. Each later one
 * is 16 times as long, and counts its samples in {@link Bins} that are laid out from the layer before. So the bins fit
 * any location, scale and shape, and reach further into the tails as the run does.
 *
 * <p>Samples are kept apart in <em>groups</em>, such as the replicates of a quasi run.
 *
 * @param layers in the order of their stages, which are consecutive
 */
@SuppressWarnings("ArrayRecordComponent") // never changed; ransu-spark deserializes no collections
public record Summary(Layer[] layers) implements Serializable {
    /** The samples in the first stage, before rounding up to whole batches. */
    public static final int EXACT_SAMPLES = 1 << 14;

    private static final int GROWTH = 16;

    public static Summary of(Layer layer) {
        return new Summary(new Layer[] {layer});
    }

    /** The index of the batch after the last one of a stage. */
    public static long endOfStage(int stage, int batchSize) {
        long end = Math.ceilDiv(EXACT_SAMPLES, batchSize);
        for (int earlier = 0; earlier < stage; earlier++) {
            end = end > Long.MAX_VALUE / GROWTH ? Long.MAX_VALUE : end * GROWTH;
        }
        return end;
    }

    public static int stageOf(long batch, int batchSize) {
        int stage = 0;
        while (batch >= endOfStage(stage, batchSize)) {
            stage++;
        }
        return stage;
    }

    /** The bins of a stage after the first. This summary must hold all the stages before it. */
    public Bins binsOf(int stage) {
        return Bins.fitting(layers[stage - 1].cells(), stage);
    }

    public Summary followedBy(Summary next) {
        List<Layer> both = new ArrayList<>(List.of(layers));
        for (Layer layer : next.layers) {
            both.add(both.getLast().stage() == layer.stage() ? both.removeLast().plus(layer) : layer);
        }
        return new Summary(both.toArray(Layer[]::new));
    }

    public int groups() {
        return layers[0].groups();
    }

    /** The distribution of all the samples. */
    public Empirical pooled() {
        return new Empirical(Arrays.stream(layers).map(Layer::cells).toList());
    }

    /** The distribution of one group's samples, of which there may be none. */
    public Empirical group(int group) {
        return new Empirical(
                Arrays.stream(layers).map(layer -> layer.cells(group)).toList());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Summary that && Arrays.deepEquals(contents(), that.contents());
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(contents());
    }

    private Object[] contents() {
        return Arrays.stream(layers).map(Layer::contents).toArray();
    }
}
