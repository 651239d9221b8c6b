package dev.ransu.internal.noise;

import static dev.ransu.internal.backend.Species.FLOATS;

import java.util.Objects;
import jdk.incubator.vector.FloatVector;
import org.jspecify.annotations.Nullable;

/**
 * Takes an octave's noise a few rows at a time. A kernel writes whole vectors to {@link #target} from {@link #start}, with
 * rows {@link #step} apart, and then calls {@link #endRows}. The target is the caller's own array when nothing remains to
 * be done, and otherwise a buffer.
 */
final class VectorOutput {
    private static final int LANES = FLOATS.length();

    private final float[] buffer = new float[8 * Block.MAX_WIDTH];
    private @Nullable Octave octave;
    private float[] out = buffer;
    private int at;
    private int width;
    private int stride;
    private boolean direct;

    void begin(Octave next, int columns, float[] destination, int offset, int rowStride) {
        octave = next;
        out = destination;
        at = offset;
        width = columns;
        stride = rowStride;
        direct = next.isPlain() && columns % LANES == 0;
    }

    float[] target() {
        return direct ? out : buffer;
    }

    int start() {
        return direct ? at : 0;
    }

    int step() {
        return direct ? stride : FLOATS.loopBound(width + LANES - 1);
    }

    /** How many rows may be written at once. */
    int room() {
        return direct ? Block.MAX_WIDTH : buffer.length / step();
    }

    void endRows(int rows) {
        if (!direct) {
            int step = step();
            if (step == width && stride == width) {
                emit(buffer, 0, at, rows * width);
            } else {
                for (int row = 0; row < rows; row++) {
                    emit(buffer, row * step, at + row * stride, width);
                }
            }
        }
        at += rows * stride;
    }

    /** Instead of all that, takes one vector of columns from several rows, which lie end to end in {@code noise}. */
    void putColumns(float[] noise, int column, int firstRow, int rows) {
        int first = at + firstRow * stride + column;
        if (width - column < LANES) {
            for (int row = 0; row < rows; row++) {
                emit(noise, row * LANES, first + row * stride, width - column);
            }
            return;
        }
        Octave current = Objects.requireNonNull(octave);
        fold(current.fold(), noise, 0, rows * LANES);
        weighColumns(current, noise, rows * LANES, out, first, stride);
    }

    /** Lets go of the caller's array, as this object lives as long as its thread. */
    void finish() {
        out = buffer;
    }

    private void emit(float[] noise, int from, int to, int count) {
        Octave current = Objects.requireNonNull(octave);
        int whole = FLOATS.loopBound(count);
        fold(current.fold(), noise, from, whole);
        weigh(current, noise, from, whole, out, to);
        for (int i = whole; i < count; i++) {
            out[to + i] = current.addTo(out[to + i], noise[from + i]);
        }
    }

    private static void weigh(Octave octave, float[] noise, int from, int count, float[] out, int to) {
        float weight = octave.weight();
        if (octave.adds()) {
            for (int i = 0; i < count; i += LANES) {
                FloatVector term =
                        FloatVector.fromArray(FLOATS, noise, from + i).mul(weight);
                FloatVector.fromArray(FLOATS, out, to + i).add(term).intoArray(out, to + i);
            }
        } else {
            for (int i = 0; i < count; i += LANES) {
                FloatVector.fromArray(FLOATS, noise, from + i).mul(weight).intoArray(out, to + i);
            }
        }
    }

    private static void weighColumns(Octave octave, float[] noise, int count, float[] out, int to, int step) {
        float weight = octave.weight();
        boolean adds = octave.adds();
        for (int i = 0, at = to; i < count; i += LANES, at += step) {
            FloatVector term = FloatVector.fromArray(FLOATS, noise, i).mul(weight);
            if (adds) {
                FloatVector.fromArray(FLOATS, out, at).add(term).intoArray(out, at);
            } else {
                term.intoArray(out, at);
            }
        }
    }

    private static void fold(Octave.Fold fold, float[] noise, int from, int count) {
        for (int i = from, end = fold.slope() == 0 ? from : from + count; i < end; i += LANES) {
            FloatVector distance =
                    FloatVector.fromArray(FLOATS, noise, i).sub(fold.middle()).abs();
            distance.mul(fold.slope()).add(fold.base()).intoArray(noise, i);
        }
    }
}
