package dev.ransu.cli.verify.host;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.ransu.Backend;
import dev.ransu.cli.verify.host.Results.Libm;
import dev.ransu.cli.verify.model.Case;
import dev.ransu.compat.NumpyGenerator;
import dev.ransu.compat.NumpyRandomState;
import dev.ransu.compat.NumpySeedSequence;
import dev.ransu.compat.PythonRandom;
import java.math.BigInteger;
import java.util.AbstractList;
import java.util.List;
import java.util.stream.Stream;

/** The hosts {@code python}, {@code numpy-legacy} and {@code numpy}. */
final class PythonHosts {
    /** Past this magnitude, NumPy's ziggurat computes its value with libm. */
    private static final double ZIGGURAT_TAIL = 3.654;

    private PythonHosts() {}

    static Host python(Case hostCase, Backend backend) {
        PythonRandom random = PythonRandom.of(hostCase.integer("seed")).copy(backend);
        return call -> switch (call.signature()) {
            case "random/0" -> call.filledBy(random::random);
            case "getrandbits/1" -> () -> random.getrandbits(call.size(0));
            case "randrange/1" -> () -> random.randrange(ZERO, call.integer(0), ONE);
            case "randrange/2" -> () -> random.randrange(call.integer(0), call.integer(1), ONE);
            case "randrange/3" -> () -> random.randrange(call.integer(0), call.integer(1), call.integer(2));
            case "randint/2" -> () -> randint(random, call.integer(0), call.integer(1));
            case "choice/1" -> () -> random.choice(indices(call.int32(0)));
            case "sample/2" -> () -> random.sample(indices(call.int32(0)), call.size(1));
            case "shuffle/1" -> () -> call.shuffled(random::shuffle);
            case "uniform/2" -> () -> random.uniform(call.float64(0), call.float64(1));
            case "gauss/2" -> () -> new Libm(random.gauss(call.float64(0), call.float64(1)), call.float64(0));
            case "normalvariate/2" -> () -> random.normalvariate(call.float64(0), call.float64(1));
            case "expovariate/1" -> () -> new Libm(random.expovariate(call.float64(0)), 0);
            default -> throw call.unknown();
        };
    }

    static Host numpyLegacy(Case hostCase, Backend backend) {
        NumpyRandomState seeded = hostCase.has("key")
                ? NumpyRandomState.of(Integers.list(hostCase, "key"))
                : NumpyRandomState.of(Integers.toLong(hostCase.integer("seed")));
        NumpyRandomState random = seeded.copy(backend);
        return call -> switch (call.signature()) {
            case "random_sample/0" -> call.filledBy(random::randomSample);
            case "randint/1" -> () -> random.randomIntegers(0, call.lastBefore(0));
            case "randint/2" -> () -> random.randomIntegers(call.int64(0), call.lastBefore(1));
            case "uniform/2" -> () -> random.uniform(call.float64(0), call.float64(1));
            case "standard_normal/0" -> () -> new Libm(random.standardNormal(), 0);
            case "permutation/1", "shuffle/1" -> () -> random.permutation(call.size(0));
            default -> throw call.unknown();
        };
    }

    static Host numpy(Case hostCase, Backend backend) {
        NumpySeedSequence seeds = hostCase.has("key")
                ? NumpySeedSequence.of(Integers.list(hostCase, "key"))
                : NumpySeedSequence.of(hostCase.integer("seed"));
        NumpyGenerator random = NumpyGenerator.defaultRng(seeds).copy(backend);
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
            default -> throw call.unknown();
        };
    }

    private static Number randint(PythonRandom random, BigInteger a, BigInteger b) {
        if (a.bitLength() < Long.SIZE && b.bitLength() < Long.SIZE) {
            return random.randint(a.longValue(), b.longValue());
        }
        return random.randrange(a, b.add(ONE), ONE);
    }

    private static Object exactUpToTheTail(double normal) {
        return Math.abs(normal) > ZIGGURAT_TAIL ? new Libm(normal, 0) : normal;
    }

    private static List<String> rawWords(NumpyGenerator random, int count) {
        return Stream.generate(() -> Long.toUnsignedString(random.randomRaw()))
                .limit(count)
                .toList();
    }

    /** Python's {@code range(n)}, which takes no memory. */
    private static List<Integer> indices(int n) {
        return new AbstractList<>() {
            @Override
            public Integer get(int index) {
                return index;
            }

            @Override
            public int size() {
                return Math.max(n, 0);
            }
        };
    }
}
