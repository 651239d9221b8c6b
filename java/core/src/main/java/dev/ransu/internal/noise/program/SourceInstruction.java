package dev.ransu.internal.noise.program;

import dev.ransu.Backend;
import dev.ransu.internal.Operation;
import dev.ransu.internal.memory.WorkArea;
import dev.ransu.internal.noise.CoordinateBlock;
import dev.ransu.internal.noise.NoiseKernel;
import dev.ransu.internal.noise.NoiseSource;
import dev.ransu.internal.noise.ffm.NativeNoiseKernel;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** Computes a source with a kernel. Its inputs are coordinates, which form either a grid or a list. */
final class SourceInstruction implements Instruction {
    /** The least that one octave takes the definition at one point. */
    private static final long NANOS_PER_OCTAVE = 15;

    // A grid with shorter rows or smaller layers would leave most lanes idle, so it goes as lists of points.
    private static final int MIN_WIDTH = 4;
    private static final int MIN_LAYER = 32;

    final NoiseSource source;
    final boolean isGrid;

    private final KernelSource kernels;

    // Each is made at first use. Racing threads make equivalent ones.
    private @Nullable Operation<NoiseKernel> forGrids;
    private @Nullable Operation<NoiseKernel> forLists;

    SourceInstruction(NoiseSource source, boolean isGrid, KernelSource kernels) {
        this.source = source;
        this.isGrid = isGrid;
        this.kernels = kernels;
    }

    @Override
    public void at(Step step, float[] values, double[] coordinates) {
        values[step.output()] = source.at(
                coordinates[step.input(0)],
                coordinates[step.input(1)],
                coordinates[step.input(2)],
                coordinates[step.input(3)]);
    }

    @Override
    public void run(Step step, Registers registers) {
        CoordinateBlock block = registers.pointsOf(step, isGrid);
        evaluate(block, registers.backend(), registers.values(step.output()), 0, block.width());
    }

    /** Writes the block's rows {@code stride} apart. */
    void evaluate(CoordinateBlock block, @Nullable Backend backend, float[] out, int offset, int stride) {
        if (!isThin(block) || stride != block.width()) {
            kernelFor(block, backend).evaluate(block, out, offset, stride);
            return;
        }
        try (WorkArea work = WorkArea.open()) {
            CoordinateBlock list = CoordinateBlock.borrow(work);
            for (int done = 0; done < block.size(); done += list.width()) {
                list.copyPoints(block, done);
                kernelFor(list, backend).evaluate(list, out, offset + done, 0);
            }
        }
    }

    /** Does the same and returns true if the kernel is in C, since no other can write to a segment. */
    boolean tryEvaluate(CoordinateBlock block, Registers registers, MemorySegment out, long offset, long stride) {
        if (isThin(block) || !(operation(isGrid).current(registers.backend()) instanceof NativeNoiseKernel kernel)) {
            return false;
        }
        kernel.evaluate(block, out, offset, stride);
        return true;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SourceInstruction that && source.equals(that.source) && isGrid == that.isGrid;
    }

    @Override
    public int hashCode() {
        return source.hashCode();
    }

    static boolean isThin(CoordinateBlock block) {
        return block.isGrid() && (block.width() < MIN_WIDTH || block.width() * block.height() < MIN_LAYER);
    }

    private NoiseKernel kernelFor(CoordinateBlock block, @Nullable Backend backend) {
        long nanos = NANOS_PER_OCTAVE * source.octaveCount() * block.size();
        return operation(block.isGrid()).kernelFor(backend, nanos);
    }

    private Operation<NoiseKernel> operation(boolean grid) {
        Operation<NoiseKernel> known = grid ? forGrids : forLists;
        if (known == null) {
            known = kernels.of(source, grid);
            if (grid) {
                forGrids = known;
            } else {
                forLists = known;
            }
        }
        return known;
    }
}
