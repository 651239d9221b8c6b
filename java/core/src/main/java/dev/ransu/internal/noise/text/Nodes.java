package dev.ransu.internal.noise.text;

import dev.ransu.internal.noise.AxisValues;
import dev.ransu.internal.noise.NoiseLimits;
import dev.ransu.internal.noise.SourceSettings;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;
import dev.ransu.internal.noise.graph.Node;
import dev.ransu.internal.noise.graph.Operator;
import dev.ransu.internal.noise.graph.Settings;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Makes the nodes of one text, and counts them. Even those that a later setting replaces count towards the limit. That
 * bounds the work, since a setting rebuilds every warp of its source.
 */
final class Nodes {
    /** The writer repeats constants and coordinates in place of naming them, so equal ones must count once. */
    private final Map<Operator, Node> shared = new HashMap<>();

    private int count;

    Node of(Operator operator, Node... inputs) {
        countOne();
        return new Node(operator, inputs);
    }

    Node constant(double value) {
        return shared.computeIfAbsent(Operator.Constant.of(value), this::of);
    }

    Node coordinate(int axis) {
        return shared.computeIfAbsent(new Operator.Coordinate(axis), this::of);
    }

    Node fastNoise(FastNoiseSettings settings) {
        return shared.computeIfAbsent(new Operator.FastNoise(settings, true), this::of);
    }

    Node tile(Node node, AxisValues period) {
        countOne();
        return Settings.tile(node, period);
    }

    Node warp(Node node, Node by, double amplitude) {
        if (!(node.operator() instanceof Operator.Tile)) {
            return of(new Operator.Warp(amplitude), node, by);
        }
        // The warp goes under the tile, which is made again.
        countOne();
        countOne();
        return Settings.warp(node, by, amplitude);
    }

    Node change(Node node, String setting, UnaryOperator<SourceSettings> change) {
        Node changed = Settings.change(node, setting, change);
        for (Node rebuilt = changed; !rebuilt.inputs().isEmpty(); rebuilt = rebuilt.input(0)) {
            countOne();
        }
        countOne();
        return changed;
    }

    private void countOne() {
        if (++count > NoiseLimits.MAX_NODES) {
            throw new IllegalArgumentException("a text may make at most " + NoiseLimits.MAX_NODES + " nodes");
        }
    }
}
