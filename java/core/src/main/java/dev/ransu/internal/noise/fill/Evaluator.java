package dev.ransu.internal.noise.fill;

import dev.ransu.Backend;
import dev.ransu.internal.noise.AxisValues;
import dev.ransu.internal.noise.CellSite;
import dev.ransu.internal.noise.FractalSum;
import dev.ransu.internal.noise.SourceSettings;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;
import dev.ransu.internal.noise.fastnoise.FastNoiseSource;
import dev.ransu.internal.noise.graph.Node;
import dev.ransu.internal.noise.graph.Operator;
import dev.ransu.internal.noise.graph.Traits;
import dev.ransu.internal.noise.program.CellLookup;
import dev.ransu.internal.noise.program.Compiler;
import dev.ransu.internal.noise.program.KernelSource;
import dev.ransu.internal.noise.program.Program;
import org.jspecify.annotations.Nullable;

/** Checks points against a noise's limits, and compiles the noise for each shape of domain at its first use. Thread-safe. */
public final class Evaluator {
    private final Node node;
    private final Traits traits;
    private final KernelSource kernels;

    /** The least of the axes' limits. */
    private final double reach;

    // Racing threads make equivalent ones.
    private final @Nullable Program[] programs = new Program[2 * AxisValues.AXES];

    /** For a noise that is a bare source: its sum in each number of dimensions, which needs no program. */
    private final @Nullable FractalSum[] sums = new FractalSum[AxisValues.AXES];

    private final @Nullable CellLookup[] lookups = new CellLookup[AxisValues.AXES];

    private @Nullable Derivatives derivatives;

    public Evaluator(Node node) {
        this(node, NoiseKernels::of);
    }

    Evaluator(Node node, KernelSource kernels) {
        this.node = node;
        this.traits = node.traits();
        this.kernels = kernels;
        reach = Math.min(
                Math.min(traits.x().limit(), traits.y().limit()),
                Math.min(traits.z().limit(), traits.w().limit()));
    }

    public Node node() {
        return node;
    }

    public Derivatives derivatives() {
        Derivatives known = derivatives;
        if (known == null) {
            derivatives = known = new Derivatives(node, kernels, GradientKernels::new);
        }
        return known;
    }

    /** Checks a point and returns its value. Coordinates beyond {@code dimensions} must be 0. */
    public float at(int dimensions, double x, double y, double z, double w) {
        FractalSum sum = sums[dimensions - 1];
        // One sum bounds all the magnitudes, and passes a NaN on.
        if (sum != null && Math.abs(x) + Math.abs(y) + Math.abs(z) + Math.abs(w) <= reach) {
            return sum.at(x, y, z, w);
        }
        traits.checkCoordinates(dimensions, x, y, z, w);
        return sum != null ? sum.at(x, y, z, w) : byProgram(dimensions, x, y, z, w);
    }

    /** Checks a point, and finds its cell in cellular noise with one octave. */
    public CellSite cell(int dimensions, double x, double y, double z) {
        CellLookup known = lookups[dimensions - 1];
        if (known == null) {
            traits.checkDimensions(dimensions);
            lookups[dimensions - 1] = known = Compiler.cells(node, dimensions, kernels);
        }
        traits.checkCoordinates(dimensions, x, y, z, 0);
        return known.at(x, y, z);
    }

    /** The program for a fill, after checking that the noise is defined at all its points. */
    public Program programFor(PointSet points, @Nullable Backend backend) {
        points.check(traits, backend);
        return program(points.dimensions, points.isGrid());
    }

    /** The backend whose kernel computes the first source. Each other source chooses its kernel separately. */
    public Backend runsOn(Backend chosen) {
        for (Node part : node.inOrder()) {
            if (part.operator() instanceof Operator.Source(SourceSettings settings)) {
                return kernels.of(new FractalSum(settings, AxisValues.ZERO, 2), true)
                        .runsOn(chosen);
            }
            if (part.operator() instanceof Operator.FastNoise(FastNoiseSettings settings, boolean _)) {
                return kernels.of(new FastNoiseSource(settings, 2), true).runsOn(chosen);
            }
        }
        return Backend.SCALAR;
    }

    private float byProgram(int dimensions, double x, double y, double z, double w) {
        traits.checkDimensions(dimensions);
        if (node.operator() instanceof Operator.Source(SourceSettings settings)) {
            FractalSum sum = new FractalSum(settings, AxisValues.ZERO, dimensions);
            sums[dimensions - 1] = sum;
            return sum.at(x, y, z, w);
        }
        return program(dimensions, false).at(x, y, z, w);
    }

    private Program program(int dimensions, boolean isGrid) {
        int shape = 2 * (dimensions - 1) + (isGrid ? 1 : 0);
        Program known = programs[shape];
        if (known == null) {
            programs[shape] = known = Compiler.values(node, dimensions, isGrid, kernels);
        }
        return known;
    }
}
