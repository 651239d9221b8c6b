package dev.ransu.cli.noise;

import static java.util.stream.Collectors.joining;

import dev.ransu.noise.Layer;
import dev.ransu.noise.Noise;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Says what a tile has done to a noise's frequencies. */
final class Rounding {
    private static final int DIGITS = 6;
    private static final int MOST_SHOWN = 8;

    private Rounding() {}

    /** Gives each octave of a single source, or the first of each of several, along the first so many {@code axes}. */
    static Optional<String> of(Noise tiled, int dimensions, int axes) {
        List<Layer> layers = tiled.layers(dimensions);
        if (layers.size() == 1) {
            Layer layer = layers.getFirst();
            String fitted = octaves(layer, axes);
            return fitted.equals(octaves(untiled(layer), axes))
                    ? Optional.empty()
                    : Optional.of("to fit the tile, frequencies are rounded to " + fitted);
        }
        List<String> changes = layers.stream()
                .filter(layer -> !octave(layer, 0, axes).equals(octave(untiled(layer), 0, axes)))
                .map(layer -> octave(untiled(layer), 0, axes) + " to " + octave(layer, 0, axes))
                .distinct()
                .toList();
        return changes.isEmpty()
                ? Optional.empty()
                : Optional.of("to fit the tile, frequencies are rounded: "
                        + changes.stream().limit(MOST_SHOWN).collect(joining(", "))
                        + (changes.size() > MOST_SHOWN ? ", and " + (changes.size() - MOST_SHOWN) + " more" : ""));
    }

    private static Layer untiled(Layer layer) {
        return new Layer(layer.source().tile(0), layer.dimension());
    }

    private static String octaves(Layer layer, int axes) {
        return IntStream.range(0, layer.source().octaves())
                .mapToObj(index -> octave(layer, index, axes))
                .collect(joining(", "));
    }

    /** One number if the axes agree. */
    private static String octave(Layer layer, int index, int axes) {
        List<String> along = Arrays.stream(layer.source().frequencies(index, layer.dimension()))
                .limit(axes)
                .mapToObj(cells -> Notes.rounded(cells, DIGITS))
                .toList();
        return along.stream().distinct().count() == 1 ? along.getFirst() : String.join("x", along);
    }
}
