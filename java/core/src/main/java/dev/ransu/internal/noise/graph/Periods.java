package dev.ransu.internal.noise.graph;

import dev.ransu.internal.noise.AxisValues;

/** How the period that a tile imposes passes down a graph, to the sources. */
public final class Periods {
    private Periods() {}

    /** The period of a node's first input, given the node's own. */
    public static AxisValues below(Node node, AxisValues period) {
        return switch (node.operator()) {
            case Operator.Scale(AxisValues factor) ->
                AxisValues.of(axis -> period.get(axis) * Math.abs(factor.get(axis)));
            // Only a rotation by right angles can be tiled along its axes.
            case Operator.Rotate rotate -> AxisValues.of(axis -> period.get(rotate.counterpart(axis)));
            case Operator.Extrude(int left) -> AxisValues.of(axis -> period.get(axis < left ? axis : axis + 1));
            // A period from above takes precedence.
            case Operator.Tile(AxisValues own) -> period.orElse(own);
            default -> period;
        };
    }

    /** The period of the noises by which a node moves its first input: they tile with it. */
    public static AxisValues ofShifts(Node node, AxisValues period) {
        return period.orElse(node.input(0).traits().tileSizes());
    }
}
