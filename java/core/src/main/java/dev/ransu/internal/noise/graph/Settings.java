package dev.ransu.internal.noise.graph;

import dev.ransu.internal.noise.AxisValues;
import dev.ransu.internal.noise.NoiseKind;
import dev.ransu.internal.noise.SourceSettings;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * The changes to a noise that may come in any order. They keep one form: a source, then its warps, and then at most one
 * tile. Any composed noise may stand in place of the source, but has none of a source's settings.
 */
public final class Settings {
    private Settings() {}

    /** The settings of the source under any warps and tile. The name of the caller's request goes into the refusal. */
    public static SourceSettings of(Node node, String request) {
        if (node.unwrapped.operator() instanceof Operator.Source(SourceSettings settings)) {
            return settings;
        }
        throw new UnsupportedOperationException(request
                + (node.unwrapped.operator() instanceof Operator.FastNoise
                        ? " belongs to Ransu's own sources; a FastNoiseLite source has the settings of that library"
                        : " belongs to a source of noise, not to a composed noise; use it before composing"));
    }

    /** Changes the settings of the source under any warps and tile. */
    public static Node change(Node node, String request, UnaryOperator<SourceSettings> change) {
        Node changed = new Node(new Operator.Source(change.apply(of(node, request))));
        Deque<Node> wrappers = new ArrayDeque<>();
        for (Node inner = node; !inner.equals(node.unwrapped); inner = inner.input(0)) {
            wrappers.push(inner);
        }
        for (Node wrapper : wrappers) {
            Node[] inputs = wrapper.inputs().toArray(Node[]::new);
            inputs[0] = changed;
            changed = new Node(wrapper.operator(), inputs);
        }
        return changed;
    }

    /** The same graph with every source reseeded. Sources that shared a key still do. */
    public static Node reseed(Node root, long key) {
        Map<Node, Node> copies = new HashMap<>();
        Node copy = root;
        for (Node node : root.inOrder()) {
            Operator operator = switch (node.operator()) {
                case Operator.Source(SourceSettings settings) -> new Operator.Source(settings.reseeded(key));
                case Operator.FastNoise(FastNoiseSettings settings, boolean isConfined) ->
                    new Operator.FastNoise(settings.reseeded(key), isConfined);
                default -> node.operator();
            };
            copy = new Node(operator, node.inputs().stream().map(copies::get).toArray(Node[]::new));
            copies.put(node, copy);
        }
        return copy;
    }

    /** Replaces the node's tile, if it ends with one. */
    public static Node tile(Node node, AxisValues period) {
        Node bare = node.operator() instanceof Operator.Tile ? node.input(0) : node;
        return period.equals(AxisValues.ZERO) ? bare : new Node(new Operator.Tile(period), bare);
    }

    public static Node warp(Node node, Node by, double amplitude) {
        Operator warp = new Operator.Warp(amplitude);
        return node.operator() instanceof Operator.Tile tile
                ? new Node(tile, new Node(warp, node.input(0), by))
                : new Node(warp, node, by);
    }

    /** The settings of a node that has cells, with one feature point each. */
    public static SourceSettings cellsOf(Node node) {
        if (!(node.unwrapped.operator() instanceof Operator.Source(SourceSettings settings))
                || settings.kind().family != NoiseKind.Family.CELLULAR
                || settings.fractal().octaves() > 1) {
            throw new UnsupportedOperationException("only cellular noise with one octave has cells");
        }
        return settings;
    }
}
