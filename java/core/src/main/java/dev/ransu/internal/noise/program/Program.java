package dev.ransu.internal.noise.program;

import dev.ransu.Backend;
import dev.ransu.internal.memory.WorkArea;
import dev.ransu.internal.noise.AxisValues;
import dev.ransu.internal.noise.CoordinateBlock;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Straight-line code that computes one or more outputs, at a point or over a block. Immutable and thread-safe. */
public final class Program {
    /** The registers of a block should fit the L2 cache. */
    private static final int CACHE_BYTES = 1 << 18;

    /** A smaller block would spend too long on setting up its kernels. */
    private static final int SMALL_BLOCK = 1 << 12;

    /** Limits the registers of a huge graph, even if its blocks are then tiny. */
    private static final int MOST_BYTES = 1 << 24;

    // The axes of each register.
    final int[] valueAxes;
    final int[] coordinateAxes;

    private final Step[] steps;
    private final int dimensions;
    private final int[] outputs;

    /** The last step's instruction, if it is a source that makes the only output. It needs no register. */
    private final @Nullable SourceInstruction finalSource;

    /** Likewise, if it makes all the outputs of a gradient. */
    private final @Nullable GradientInstruction finalGradient;

    private final int blockSize;
    private final int columnAxis;

    Program(Step[] steps, int dimensions, int[] outputs, int[] valueAxes, int[] coordinateAxes) {
        this.steps = steps;
        this.dimensions = dimensions;
        this.outputs = outputs;
        this.valueAxes = valueAxes;
        this.coordinateAxes = coordinateAxes;
        finalSource = outputs.length == 1 && last().instruction instanceof SourceInstruction source ? source : null;
        finalGradient = last().instruction instanceof GradientInstruction all && Arrays.equals(last().outputs, outputs)
                ? all
                : null;
        blockSize = chooseBlockSize(last().axes);
        columnAxis = chooseColumnAxis();
    }

    /** The most points that a block should have. */
    public int blockSize() {
        return blockSize;
    }

    /** The axis along which the most sources are constant. Blocks that follow one another along it share their work. */
    public int columnAxis() {
        return columnAxis;
    }

    /** Whether this is a single source at the block's own coordinates. */
    public boolean isOneSource() {
        return steps.length == 1 && finalSource != null;
    }

    /** Runs such a source over a block, with no registers. */
    public void runOneSource(CoordinateBlock block, @Nullable Backend backend, float[] out, int offset) {
        Objects.requireNonNull(finalSource).evaluate(block, backend, out, offset, block.width());
    }

    /** The first output at a point that has been checked. Coordinates beyond the program's dimensions are ignored. */
    public float at(double x, double y, double z, double w) {
        try (WorkArea work = WorkArea.open()) {
            float[] values = work.floats(valueAxes.length);
            runAt(x, y, z, w, values, work);
            return values[outputs[0]];
        }
    }

    /** Every output at such a point. */
    public float[] outputsAt(double x, double y, double z, double w) {
        try (WorkArea work = WorkArea.open()) {
            float[] values = work.floats(valueAxes.length);
            runAt(x, y, z, w, values, work);
            float[] results = new float[outputs.length];
            for (int i = 0; i < results.length; i++) {
                results[i] = values[outputs[i]];
            }
            return results;
        }
    }

    /** The same for a program whose outputs are coordinates. */
    public double[] coordinatesAt(double x, double y, double z, double w) {
        try (WorkArea work = WorkArea.open()) {
            double[] coordinates = runAt(x, y, z, w, work.floats(valueAxes.length), work);
            return Arrays.stream(outputs)
                    .mapToDouble(output -> coordinates[output])
                    .toArray();
        }
    }

    /**
     * Runs over a block, all but a final source. A step that varies along none of the axes that have {@code changed} since
     * the last block is skipped, since its result is still there. For the first block, {@code changed} is -1.
     */
    public void prepare(Registers registers, int changed) {
        for (int i = 0, end = steps.length - (endsInSource() ? 1 : 0); i < end; i++) {
            Step step = steps[i];
            if (changed < 0 || (step.axes & changed) != 0) {
                step.instruction.run(step, registers);
            }
        }
    }

    /** Finishes an output of a prepared block, and returns its register. Output 0 must come first. */
    public float[] finish(Registers registers, int output) {
        if (endsInSource() && output == 0) {
            last().instruction.run(last(), registers);
        }
        return registers.values(outputs[output]);
    }

    /**
     * Finishes a prepared block straight into an array, with its rows {@code stride} apart, if it has a final source that
     * can. Returns whether it did.
     */
    public boolean tryFinish(Registers registers, float[] out, int offset, int stride) {
        if (finalSource == null || !writesRows(finalSource.isGrid, registers, stride)) {
            return false;
        }
        finalSource.evaluate(registers.pointsOf(last(), finalSource.isGrid), registers.backend(), out, offset, stride);
        return true;
    }

    /** The same for a segment that has been checked and is not a mapped file. */
    public boolean tryFinish(Registers registers, MemorySegment out, long offset, long stride) {
        return finalSource != null
                && writesRows(finalSource.isGrid, registers, stride)
                && finalSource.tryEvaluate(
                        registers.pointsOf(last(), finalSource.isGrid), registers, out, offset, stride);
    }

    /** The same for the outputs of a gradient. */
    public boolean tryFinish(
            Registers registers, float[] values, float[] dx, float[] dy, float[] dz, int offset, int stride) {
        if (finalGradient == null || !writesRows(finalGradient.isGrid, registers, stride)) {
            return false;
        }
        CoordinateBlock block = registers.pointsOf(last(), finalGradient.isGrid);
        finalGradient.evaluate(block, registers, values, dx, dy, dz, offset, stride);
        return true;
    }

    private boolean endsInSource() {
        return finalSource != null || finalGradient != null;
    }

    /** A source at a list of points writes them all in one run. */
    private boolean writesRows(boolean isGrid, Registers registers, long stride) {
        int width = registers.size(1);
        return isGrid || stride == width || registers.size(last().axes) == width;
    }

    private Step last() {
        return steps[steps.length - 1];
    }

    /** Leaves the float registers in {@code values}, and returns the coordinate registers. */
    private double[] runAt(double x, double y, double z, double w, float[] values, WorkArea work) {
        double[] coordinates = work.doubles(Math.max(coordinateAxes.length, AxisValues.AXES));
        coordinates[0] = x;
        coordinates[1] = y;
        coordinates[2] = z;
        coordinates[3] = w;
        for (Step step : steps) {
            step.instruction.at(step, values, coordinates);
        }
        return coordinates;
    }

    private int chooseBlockSize(int allAxes) {
        int bytes = 0;
        for (int axes : valueAxes) {
            bytes += axes == allAxes ? Float.BYTES : 0;
        }
        for (int axes : coordinateAxes) {
            bytes += axes == allAxes ? Double.BYTES : 0;
        }
        int affordable = MOST_BYTES / (Float.BYTES * valueAxes.length + Double.BYTES * coordinateAxes.length);
        int wanted = Math.clamp(CACHE_BYTES / bytes, SMALL_BLOCK, CoordinateBlock.MAX_SIZE);
        return Integer.highestOneBit(Math.min(wanted, affordable));
    }

    private int chooseColumnAxis() {
        int best = 0;
        int most = 0;
        for (int axis = 0; axis < dimensions; axis++) {
            int octaves = 0;
            for (Step step : steps) {
                if (step.instruction instanceof SourceInstruction values && (step.axes >> axis & 1) == 0) {
                    octaves += values.source.octaveCount();
                } else if (step.instruction instanceof GradientInstruction source && (step.axes >> axis & 1) == 0) {
                    octaves += source.sum.octaveCount();
                }
            }
            if (octaves > most) {
                most = octaves;
                best = axis;
            }
        }
        return best;
    }
}
