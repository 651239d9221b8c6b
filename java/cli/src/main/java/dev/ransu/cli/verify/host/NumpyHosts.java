package dev.ransu.cli.verify.host;

import dev.ransu.Backend;
import dev.ransu.cli.verify.host.Results.Libm;
import dev.ransu.cli.verify.model.Case;
import dev.ransu.compat.NumpyGenerator;
import dev.ransu.compat.NumpyRandomState;
import dev.ransu.compat.NumpySeedSequence;
import java.util.List;
import java.util.stream.Stream;

/** The hosts {@code numpy-legacy} and {@code numpy}. */
final class NumpyHosts {
    /** Past this magnitude, NumPy's ziggurat computes its value with libm. */
    private static final double ZIGGURAT_TAIL = 3.654;

    private NumpyHosts() {}

    static Host legacy(Case hostCase, Backend backend) {
        NumpyRandomState seeded = hostCase.has("key")
                ? NumpyRandomState.of(Integers.list(hostCase, "key"))
                : NumpyRandomState.of(Integers.toLong(hostCase.integer("seed")));
        NumpyRandomState random = seeded.copy(backend);
        Host laws = new NumpyLawCalls(
                random::normal,
                random::lognormal,
                random::exponential,
                random::gamma,
                random::beta,
                random::poisson,
                random::binomial);
        return call -> switch (call.signature()) {
            case "random_sample/0" -> call.filledBy(random::randomSample);
            case "randint/1" -> () -> random.randomIntegers(0, call.lastBefore(0));
            case "randint/2" -> () -> random.randomIntegers(call.int64(0), call.lastBefore(1));
            case "uniform/2" -> () -> random.uniform(call.float64(0), call.float64(1));
            case "standard_normal/0" -> () -> new Libm(random.standardNormal(), 0);
            case "permutation/1", "shuffle/1" -> () -> random.permutation(call.size(0));
            case "randint/3" -> () -> random.randomIntegers(call.int64(0), call.lastBefore(1), call.size(2));
            case "choice/1" -> () -> random.choice(call.int64(0));
            case "choice/2", "choice/3", "choice/4" ->
                () -> random.choice(legacyPopulation(call), call.size(1), flagOrTrue(call, 2), call.optionalReals(3));
            default -> laws.prepare(call);
        };
    }

    static Host generator(Case hostCase, Backend backend) {
        NumpySeedSequence seeds = hostCase.has("key")
                ? NumpySeedSequence.of(Integers.list(hostCase, "key"))
                : NumpySeedSequence.of(hostCase.integer("seed"));
        NumpyGenerator random = onItsEngine(hostCase, seeds).copy(backend);
        Host laws = new NumpyLawCalls(
                random::normal,
                random::lognormal,
                random::exponential,
                random::gamma,
                random::beta,
                random::poisson,
                random::binomial);
        return call -> switch (call.signature()) {
            case "generate_state/1" -> () -> seeds.generateState(call.size(0));
            case "spawn/1" -> () -> rawWords(random.spawn(1).getFirst(), call.size(0));
            case "random_raw/0" -> () -> Long.toUnsignedString(random.randomRaw());
            case "random/0" -> call.filledBy(random::random);
            case "integers/1" -> () -> random.integers(0, call.lastBefore(0), true);
            case "integers/2" -> () -> random.integers(call.int64(0), call.lastBefore(1), true);
            case "uniform/2" -> () -> random.uniform(call.float64(0), call.float64(1));
            case "standard_normal/0" -> () -> exactUpToTheTail(random.standardNormal());
            case "permutation/1", "shuffle/1" -> () -> random.permutation(call.size(0));
            case "integers/3" -> () -> random.integers(call.int64(0), call.lastBefore(1), true, call.size(2));
            case "choice/1" -> () -> random.choice(call.int64(0));
            case "choice/2", "choice/3", "choice/4", "choice/5" ->
                () -> random.choice(
                        call.int64(0), call.size(1), flagOrTrue(call, 2), call.optionalReals(3), flagOrTrue(call, 4));
            default -> laws.prepare(call);
        };
    }

    private static NumpyGenerator onItsEngine(Case hostCase, NumpySeedSequence seeds) {
        String engine = hostCase.has("bit_generator") ? hostCase.text("bit_generator") : "PCG64";
        return switch (engine) {
            case "PCG64" -> NumpyGenerator.defaultRng(seeds);
            case "MT19937" -> NumpyGenerator.mt19937(seeds);
            default -> throw new IllegalArgumentException("\"bit_generator\" must be PCG64 or MT19937, not " + engine);
        };
    }

    /** Without replacement, {@code RandomState} lists the whole population. */
    private static long legacyPopulation(Call call) {
        return flagOrTrue(call, 2) ? call.int64(0) : call.size(0);
    }

    private static boolean flagOrTrue(Call call, int index) {
        return !call.has(index) || call.flag(index);
    }

    private static Object exactUpToTheTail(double normal) {
        return Math.abs(normal) > ZIGGURAT_TAIL ? new Libm(normal, 0) : normal;
    }

    private static List<String> rawWords(NumpyGenerator random, int count) {
        return Stream.generate(() -> Long.toUnsignedString(random.randomRaw()))
                .limit(count)
                .toList();
    }
}
