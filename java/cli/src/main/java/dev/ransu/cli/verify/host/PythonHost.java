package dev.ransu.cli.verify.host;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.ransu.Backend;
import dev.ransu.cli.verify.host.Results.Libm;
import dev.ransu.cli.verify.model.Case;
import dev.ransu.compat.PythonRandom;
import dev.ransu.compat.PythonState;
import java.math.BigInteger;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;

/** The host {@code python}. */
final class PythonHost {
    private PythonHost() {}

    static Host open(Case hostCase, Backend backend) {
        PythonRandom random = seeded(hostCase).copy(backend);
        return call -> switch (call.signature()) {
            case "random/0" -> call.filledBy(random::random);
            case "getrandbits/1" -> () -> random.getrandbits(call.size(0));
            case "randrange/1" -> () -> random.randrange(call.integer(0));
            case "randrange/2" -> () -> random.randrange(call.integer(0), call.integer(1));
            case "randrange/3" -> () -> random.randrange(call.integer(0), call.integer(1), call.integer(2));
            case "randint/2" -> () -> randint(random, call.integer(0), call.integer(1));
            case "choice/1" -> () -> random.choice(indices(call.int32(0)));
            case "sample/2" -> () -> random.sample(indices(call.int32(0)), call.size(1));
            case "shuffle/1" -> () -> call.shuffled(random::shuffle);
            case "uniform/2" -> () -> random.uniform(call.float64(0), call.float64(1));
            case "gauss/2" -> () -> new Libm(random.gauss(call.float64(0), call.float64(1)), call.float64(0));
            case "normalvariate/2" -> () -> random.normalvariate(call.float64(0), call.float64(1));
            case "expovariate/1" -> () -> new Libm(random.expovariate(call.float64(0)), 0);
            case "randbytes/1" -> () -> unsigned(random.randbytes(call.size(0)));
            case "choices/4" ->
                () -> random.choices(
                        indices(call.int32(0)), call.optionalReals(1), call.optionalReals(2), call.size(3));
            case "sample/3" -> () -> random.sample(indices(call.int32(0)), call.size(1), call.int64s(2));
            case "getstate/0" -> () -> flattened(random.getstate());
            case "triangular/2" -> () -> random.triangular(call.float64(0), call.float64(1));
            case "triangular/3" -> () -> random.triangular(call.float64(0), call.float64(1), call.float64(2));
            case "lognormvariate/2" -> () -> new Libm(random.lognormvariate(call.float64(0), call.float64(1)), 0);
            case "vonmisesvariate/2" ->
                () -> Libm.magnified(random.vonmisesvariate(call.float64(0), call.float64(1)), call.float64(0));
            case "gammavariate/2" -> () -> Libm.magnified(random.gammavariate(call.float64(0), call.float64(1)), 0);
            case "betavariate/2" -> () -> Libm.magnified(random.betavariate(call.float64(0), call.float64(1)), 0);
            case "paretovariate/1" -> () -> new Libm(random.paretovariate(call.float64(0)), 0);
            case "weibullvariate/2" -> () -> Libm.magnified(random.weibullvariate(call.float64(0), call.float64(1)), 0);
            case "binomialvariate/2" -> () -> random.binomialvariate(call.int64(0), call.float64(1));
            default -> throw call.unknown();
        };
    }

    private static PythonRandom seeded(Case hostCase) {
        if (hostCase.has("text")) {
            return PythonRandom.of(hostCase.text("text"));
        }
        if (hostCase.has("bytes")) {
            return PythonRandom.of(HexFormat.of().parseHex(hostCase.text("bytes")));
        }
        if (hostCase.has("float")) {
            return PythonRandom.of(Results.real(TextNode.valueOf(hostCase.text("float"))));
        }
        if (hostCase.has("state")) {
            PythonRandom random = PythonRandom.of(0);
            random.setstate(PythonState.parse(hostCase.text("state")));
            return random;
        }
        return PythonRandom.of(hostCase.integer("seed"));
    }

    /** The 625 integers, and then any spare normal. */
    private static List<Object> flattened(PythonState state) {
        List<Object> parts =
                new ArrayList<>(Arrays.stream(state.internalState()).boxed().toList());
        Double spare = state.gaussNext();
        if (spare != null) {
            parts.add(new Libm(spare, 0));
        }
        return parts;
    }

    private static int[] unsigned(byte[] bytes) {
        return IntStream.range(0, bytes.length)
                .map(i -> Byte.toUnsignedInt(bytes[i]))
                .toArray();
    }

    private static Number randint(PythonRandom random, BigInteger a, BigInteger b) {
        if (a.bitLength() < Long.SIZE && b.bitLength() < Long.SIZE) {
            return random.randint(a.longValue(), b.longValue());
        }
        return random.randint(a, b);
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
