import org.jspecify.annotations.NullMarked;

/**
 * Random values and noise in bulk, with the same bits on every backend. Start at {@link dev.ransu.Seed} and
 * {@link dev.ransu.Rng}. Nothing here is cryptographic.
 */
@NullMarked
module dev.ransu {
    requires static jdk.incubator.vector;
    requires static jdk.management;
    requires static org.jspecify;

    exports dev.ransu;
    exports dev.ransu.montecarlo;
    exports dev.ransu.noise;
    exports dev.ransu.sample;
}
