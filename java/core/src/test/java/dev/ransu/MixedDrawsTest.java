package dev.ransu;

import static dev.ransu.DrawProgram.follow;

import dev.ransu.DrawProgram.Step;
import dev.ransu.DrawProgram.Way;
import dev.ransu.internal.bits.Format;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;

/** However single draws, fills, skips and restores are mixed, the stream is the same. */
@Tag("parity")
class MixedDrawsTest {
    @Provide
    Arbitrary<List<Step>> programs() {
        // Around the buffer's sizes, the shortest direct fill, and the lane kernels' runs.
        Arbitrary<Integer> counts = Arbitraries.oneOf(
                Arbitraries.integers().between(0, 70),
                Arbitraries.integers().between(70, 4200),
                Arbitraries.integers().between(4200, 20_000));
        return Combinators.combine(
                        Arbitraries.of(Way.class),
                        Arbitraries.of(Format.class),
                        counts,
                        Arbitraries.integers().between(0, 63))
                .as(Step::new)
                .list()
                .ofMinSize(2)
                .ofMaxSize(10);
    }

    @Property(tries = 40, seed = "1")
    void mixedDraws(@ForAll long seed, @ForAll("programs") List<Step> program) {
        for (Algorithm algorithm : TestEngines.withFullWords()) {
            follow(Seed.of(seed).rng(algorithm), program);
        }
    }
}
