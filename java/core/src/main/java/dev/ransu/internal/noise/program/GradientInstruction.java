package dev.ransu.internal.noise.program;

import dev.ransu.internal.Operation;
import dev.ransu.internal.memory.WorkArea;
import dev.ransu.internal.noise.CoordinateBlock;
import dev.ransu.internal.noise.Dual;
import dev.ransu.internal.noise.FractalGradient;
import dev.ransu.internal.noise.FractalSum;
import dev.ransu.internal.noise.GradientKernel;

/** Takes the place of a {@link SourceInstruction}. Its outputs are the sum, and then its derivative along each input. */
final class GradientInstruction implements Instruction {
    /** The least that one octave takes the definition at one point. */
    private static final long NANOS_PER_OCTAVE = 30;

    final FractalSum sum;
    final boolean isGrid;

    private final FractalGradient gradient;
    private final Operation<GradientKernel> forGrids;
    private final Operation<GradientKernel> forLists;

    GradientInstruction(SourceInstruction values, GradientKernelSource kernels) {
        if (!(values.source instanceof FractalSum fractal)) {
            throw new UnsupportedOperationException(
                    "a FastNoiseLite source has no gradient; take differences of its values, as a normal map does");
        }
        sum = fractal;
        isGrid = values.isGrid;
        gradient = new FractalGradient(sum);
        forLists = kernels.of(gradient, false);
        forGrids = isGrid ? kernels.of(gradient, true) : forLists;
    }

    @Override
    public void at(Step step, float[] values, double[] coordinates) {
        try (WorkArea work = WorkArea.open()) {
            Dual result = Dual.borrow(work);
            gradient.at(coordinates[step.input(0)], coordinates[step.input(1)], coordinates[step.input(2)], result);
            // In this order, the last axis overwrites any that the point lacks.
            values[step.output(3)] = result.dz;
            values[step.output(2)] = result.dy;
            values[step.output(1)] = result.dx;
            values[step.output(0)] = result.value;
        }
    }

    @Override
    public void run(Step step, Registers registers) {
        CoordinateBlock block = registers.pointsOf(step, isGrid);
        evaluate(
                block,
                registers,
                registers.values(step.output(0)),
                registers.values(step.output(1)),
                registers.values(step.output(2)),
                registers.values(step.output(3)),
                0,
                block.width());
    }

    /** Writes the block's rows {@code stride} apart. */
    void evaluate(
            CoordinateBlock block,
            Registers registers,
            float[] values,
            float[] dx,
            float[] dy,
            float[] dz,
            int offset,
            int stride) {
        if (!SourceInstruction.isThin(block) || stride != block.width()) {
            kernelFor(block, registers).evaluate(block, values, dx, dy, dz, offset, stride);
            return;
        }
        try (WorkArea work = WorkArea.open()) {
            CoordinateBlock list = CoordinateBlock.borrow(work);
            for (int done = 0; done < block.size(); done += list.width()) {
                list.copyPoints(block, done);
                kernelFor(list, registers).evaluate(list, values, dx, dy, dz, offset + done, 0);
            }
        }
    }

    private GradientKernel kernelFor(CoordinateBlock block, Registers registers) {
        long nanos = NANOS_PER_OCTAVE * sum.octaveCount() * block.size();
        return (block.isGrid() ? forGrids : forLists).kernelFor(registers.backend(), nanos);
    }
}
