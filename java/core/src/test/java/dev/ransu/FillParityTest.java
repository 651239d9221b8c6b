package dev.ransu;

import static dev.ransu.DrawProgram.follow;

import dev.ransu.DrawProgram.Step;
import dev.ransu.DrawProgram.Way;
import dev.ransu.internal.bits.Format;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Fills of every short length and offset, and long ones. */
@Tag("parity")
class FillParityTest {
    @ParameterizedTest
    @MethodSource("dev.ransu.TestEngines#withFullWords")
    void shortFillsAtEveryOffset(Algorithm algorithm) {
        for (Format format : Format.values()) {
            List<Step> program = IntStream.range(0, 68 * 8)
                    .mapToObj(i -> new Step(Way.SEGMENT, format, i / 8, i % 8))
                    .toList();
            follow(Seed.of(1).rng(algorithm), program);
        }
    }

    /** Past the longest downcall and the longest run, and long enough for the Vector API to be compiled. */
    @ParameterizedTest
    @MethodSource("dev.ransu.TestEngines#withFullWords")
    void longFills(Algorithm algorithm) {
        for (Format format : Format.values()) {
            follow(
                    Seed.of(2).rng(algorithm),
                    List.of(new Step(Way.ARRAY, format, 140_001, 3), new Step(Way.SEGMENT, format, 140_003, 5)));
        }
    }
}
