package dev.ransu.bench;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Rng;
import java.util.Objects;
import java.util.function.Function;

/** Makes the generator under a timed sampler. */
final class SamplerChecks {
    private SamplerChecks() {}

    /** The default engine on exactly this backend, where {@code draw} returns the array that scalar Java would. */
    static Rng checked(Backend backend, Function<Rng, Object> draw) {
        Rng rng = TimedGenerators.ransu(Algorithm.XOSHIRO256_PLUS_PLUS, backend);
        Object expected = draw.apply(rng.copy(Backend.SCALAR));
        Suite.require(
                Objects.deepEquals(draw.apply(rng), expected), "the sampler gives the scalar values on " + backend);
        return rng;
    }
}
