package dev.ransu.internal.noise.graph;

import dev.ransu.internal.noise.AxisValues;
import dev.ransu.internal.noise.NoiseLimits;
import dev.ransu.internal.noise.SourceSettings;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Lists the nodes that one point evaluates, once for each place to which moves bring them. It makes no instructions, so it
 * is cheap even for a graph that would be costly to compile.
 */
public final class Uses {
    /**
     * A node at a place.
     *
     * @param point tells the moved points apart
     * @param copy tells a warp's reseeded copies apart
     */
    public record Use(Node node, int dimensions, AxisValues period, int point, int copy) {}

    private final List<Use> found = new ArrayList<>();
    private final Set<Use> known = new HashSet<>();

    private Uses() {}

    /** Every use, from the root down. */
    public static List<Use> of(Node root, int dimensions) {
        root.traits().checkDimensions(dimensions);
        Uses uses = new Uses();
        uses.add(new Use(root, dimensions, AxisValues.ZERO, 0, 0));
        for (int i = 0; i < uses.found.size(); i++) {
            uses.addInputs(uses.found.get(i), 1 + i);
        }
        return uses.found;
    }

    /** The octaves of the sources among these uses, and one for each of the others. */
    public static int cost(List<Use> uses) {
        return uses.stream()
                .mapToInt(use -> switch (use.node.operator()) {
                    case Operator.Source(SourceSettings settings) ->
                        settings.fractal().octaves();
                    case Operator.FastNoise(FastNoiseSettings settings, boolean _) -> settings.allOctaves();
                    default -> 1;
                })
                .sum();
    }

    private void addInputs(Use use, int movedPoint) {
        Node node = use.node;
        Operator operator = node.operator();
        for (int i = 0; i < node.inputs().size(); i++) {
            Node input = node.input(i);
            if (operator instanceof Pointwise || (i > 0 && operator instanceof Operator.AtCellCentre)) {
                add(new Use(input, use.dimensions, use.period, use.point, use.copy));
            } else if (i == 0) {
                boolean dropsAxis = operator instanceof Operator.Extrude(int axis) && axis < use.dimensions;
                int dimensions = use.dimensions - (dropsAxis ? 1 : 0);
                add(new Use(input, dimensions, Periods.below(node, use.period), movedPoint, use.copy));
            } else if (operator instanceof Operator.Warp) {
                for (int axis = 0; axis < use.dimensions; axis++) {
                    add(new Use(input, use.dimensions, Periods.ofShifts(node, use.period), use.point, 1 + axis));
                }
            } else if (i <= use.dimensions) {
                add(new Use(input, use.dimensions, Periods.ofShifts(node, use.period), use.point, use.copy));
            }
        }
    }

    private void add(Use use) {
        if (known.add(use)) {
            found.add(use);
            NoiseLimits.checkEvaluations(found.size());
        }
    }
}
