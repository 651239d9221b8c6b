package dev.ransu.internal.noise.text;

import dev.ransu.internal.noise.NoiseLimits;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.CellDistance;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.CellResult;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.Draft;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.FractalType;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.NoiseType;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.Offset;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.Port;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.Rotation;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.WarpType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Reads and writes the calls that make a FastNoiseLite source. */
final class FastNoiseCalls {
    /**
     * A call with one argument.
     *
     * @param words whether that is the word for an enum's constant, and so never a name
     */
    private record Setting(
            Builtin builtin, Function<FastNoiseSettings, Object> get, BiConsumer<Draft, Term> set, boolean words) {}

    private static final List<Setting> SETTINGS = List.of(
            word(Builtin.NOISE_TYPE, FastNoiseSettings::noiseType, NoiseType.values(), (d, v) -> d.noiseType = v),
            number(Builtin.FREQUENCY, FastNoiseSettings::frequency, (d, v) -> d.frequency = v),
            word(Builtin.ROTATION_TYPE_3D, FastNoiseSettings::rotation, Rotation.values(), (d, v) -> d.rotation = v),
            word(
                    Builtin.FRACTAL_TYPE,
                    FastNoiseSettings::fractalType,
                    FractalType.values(),
                    (d, v) -> d.fractalType = v),
            new Setting(Builtin.FRACTAL_OCTAVES, FastNoiseSettings::octaves, (d, t) -> d.octaves = intOf(t), false),
            number(Builtin.FRACTAL_LACUNARITY, FastNoiseSettings::lacunarity, (d, v) -> d.lacunarity = v),
            number(Builtin.FRACTAL_GAIN, FastNoiseSettings::gain, (d, v) -> d.gain = v),
            number(
                    Builtin.FRACTAL_WEIGHTED_STRENGTH,
                    FastNoiseSettings::weightedStrength,
                    (d, v) -> d.weightedStrength = v),
            number(
                    Builtin.FRACTAL_PING_PONG_STRENGTH,
                    FastNoiseSettings::pingPongStrength,
                    (d, v) -> d.pingPongStrength = v),
            word(
                    Builtin.CELLULAR_DISTANCE_FUNCTION,
                    FastNoiseSettings::cellDistance,
                    CellDistance.values(),
                    (d, v) -> d.cellDistance = v),
            word(
                    Builtin.CELLULAR_RETURN_TYPE,
                    FastNoiseSettings::cellResult,
                    CellResult.values(),
                    (d, v) -> d.cellResult = v),
            number(Builtin.CELLULAR_JITTER, FastNoiseSettings::jitter, (d, v) -> d.jitter = v),
            word(Builtin.DOMAIN_WARP_TYPE, FastNoiseSettings::warpType, WarpType.values(), (d, v) -> d.warpType = v),
            number(Builtin.DOMAIN_WARP_AMP, FastNoiseSettings::warpAmplitude, (d, v) -> d.warpAmplitude = v),
            word(Builtin.PORT, FastNoiseSettings::port, Port.values(), (d, v) -> d.port = v));

    private FastNoiseCalls() {}

    static FastNoiseSettings start(Term seed) {
        return FastNoiseSettings.DEFAULT.with(draft -> draft.seed = intOf(seed));
    }

    /** Makes a call on a source. The arguments' names have not been resolved. */
    static FastNoiseSettings apply(
            FastNoiseSettings source, Builtin builtin, List<Term> arguments, UnaryOperator<Term> resolve) {
        Term first = arguments.getFirst();
        if (builtin == Builtin.WARPED_BY) {
            return source.warpedBy(resolve.apply(first).fastNoise());
        }
        if (builtin == Builtin.OFFSET) {
            List<Float> along = arguments.stream()
                    .map(term -> (float) resolve.apply(term).number())
                    .toList();
            return source.with(draft -> draft.offset = new Offset(along.get(0), along.get(1), along.get(2)));
        }
        if (arguments.size() > 1) {
            throw new IllegalArgumentException(
                    "a fastNoiseLite source has one frequency for all axes; scale it instead");
        }
        Setting setting = SETTINGS.stream()
                .filter(known -> known.builtin == builtin)
                .findAny()
                .orElseThrow();
        return source.with(draft -> setting.set.accept(draft, setting.words ? first : resolve.apply(first)));
    }

    /** Leaves out defaults. */
    static List<Call> spell(FastNoiseSettings source) {
        List<Call> calls = new ArrayList<>(List.of(Call.of(Builtin.FAST_NOISE_LITE, source.seed())));
        for (Setting setting : SETTINGS) {
            Object value = setting.get.apply(source);
            if (!value.equals(setting.get.apply(FastNoiseSettings.DEFAULT))) {
                calls.add(Call.of(setting.builtin, value instanceof Enum<?> word ? Format.wordFor(word) : value));
            }
        }
        Offset offset = source.offset();
        if (!offset.equals(Offset.NONE)) {
            calls.add(Call.of(Builtin.OFFSET, offset.x(), offset.y(), offset.z()));
        }
        for (FastNoiseSettings warp : source.warps()) {
            calls.add(Call.of(Builtin.WARPED_BY, new Call.Chain(spell(warp))));
        }
        return calls;
    }

    private static Setting number(
            Builtin builtin, Function<FastNoiseSettings, Object> get, BiConsumer<Draft, Float> set) {
        return new Setting(builtin, get, (draft, term) -> set.accept(draft, (float) term.number()), false);
    }

    private static <E extends Enum<E>> Setting word(
            Builtin builtin, Function<FastNoiseSettings, Object> get, E[] choices, BiConsumer<Draft, E> set) {
        return new Setting(builtin, get, (draft, term) -> set.accept(draft, term.oneOf(List.of(choices))), true);
    }

    private static int intOf(Term term) {
        double number = term.number();
        if (number != (int) number) {
            throw term.start().error("expected a whole number from -2^31 to 2^31 - 1, not " + NoiseLimits.text(number));
        }
        return (int) number;
    }
}
