package dev.ransu.internal.noise.text;

import dev.ransu.Seed;
import dev.ransu.internal.noise.SourceSettings;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;
import dev.ransu.internal.noise.graph.Node;
import java.util.List;

/** What an expression stands for. */
sealed interface Value {
    record Built(Node node) implements Value {}

    /** A source that may yet get more settings. It becomes a node only when it is used or named. */
    record Source(SourceSettings settings) implements Value {}

    /** Likewise, but it stays one when it is named, since it may become another's warp. */
    record FastNoise(FastNoiseSettings settings) implements Value {}

    /** It keeps its digits, since a double cannot hold every seed. */
    record Numeral(String text, double value) implements Value {
        Numeral negated() {
            return new Numeral(text.startsWith("-") ? text.substring(1) : "-" + text, -value);
        }
    }

    record Numbers(List<Double> values) implements Value {}

    record OfSeed(Seed seed) implements Value {}

    record Key(long key) implements Value {}

    record Quoted(String text) implements Value {}

    /** Either a defined name or a word such as {@code x} or {@code edge}: the parameter that receives it decides. */
    record Word(Token token) implements Value {}

    /** What a message calls this. */
    default String description() {
        return switch (this) {
            case Built _, Source _, FastNoise _ -> "a noise";
            case Numeral _ -> "a number";
            case Numbers _ -> "a list";
            case OfSeed _ -> "a seed";
            case Key _ -> "a key";
            case Quoted _ -> "quoted text";
            case Word(Token token) -> token.toString();
        };
    }
}
