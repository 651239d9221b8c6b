import org.jspecify.annotations.NullMarked;

/**
 * Random values and noise in bulk, with the same bits on every backend. Start at {@link dev.ransu.Seed} and
 * {@link dev.ransu.Rng}. Nothing here is cryptographic.
 */
@NullMarked
@SuppressWarnings("module") // dev.ransu.compat is compiled later
module dev.ransu {
    requires static jdk.incubator.vector;
    requires static jdk.management;
    requires static org.jspecify;

    exports dev.ransu;
    exports dev.ransu.montecarlo;
    exports dev.ransu.noise;
    exports dev.ransu.sample;
    exports dev.ransu.internal.host to
            dev.ransu.compat;
    exports dev.ransu.internal.noise.fastnoise to
            dev.ransu.compat;
    exports dev.ransu.internal.seed to
            dev.ransu.compat;
    exports dev.ransu.internal.sequence to
            dev.ransu.compat;
    exports dev.ransu.internal.spelling to
            dev.ransu.compat;
}
