package dev.ransu.cli.verify.host;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ransu.Backend;
import dev.ransu.cli.verify.model.Case;
import dev.ransu.cli.verify.model.Mismatch;
import java.util.List;
import java.util.function.Supplier;

/** Replays one host case: a row of calls on one generator, each with the values that the real host gave. */
public final class Hosts {
    private static final List<String> STARTS =
            List.of("seed", "key", "seed_seq", "index", "text", "bytes", "float", "state");

    private Hosts() {}

    /**
     * Returns if every value matches. The backend runs the bulk fills of the hosts that have them.
     *
     * @throws Mismatch at the first value that differs
     * @throws IllegalArgumentException if the case cannot be run
     */
    public static void replay(Case hostCase, Backend backend) {
        Host host = open(hostCase, backend);
        List<Case> calls = hostCase.objects("calls");
        if (calls.isEmpty()) {
            throw new IllegalArgumentException("\"calls\" is empty, so there is nothing to verify");
        }
        for (int i = 0; i < calls.size(); i++) {
            String where = "call " + (i + 1);
            try {
                Call call = new Call(calls.get(i));
                where += " (" + call.name() + ")";
                replay(host, call, where);
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(where + ": " + e.getMessage(), e);
            }
        }
    }

    private static void replay(Host host, Call call, String where) {
        Supplier<?> results = host.prepare(call);
        int number = 0;
        for (JsonNode expected : call.values()) {
            number++;
            Results.check(where + ", value " + number, expected, results.get(), call.digits());
        }
    }

    private static Host open(Case hostCase, Backend backend) {
        if (STARTS.stream().filter(hostCase::has).count() > 1) {
            throw new IllegalArgumentException("a host case takes only one of " + STARTS);
        }
        String name = hostCase.text("host");
        return switch (name) {
            case "python" -> PythonHost.open(hostCase, backend);
            case "numpy-legacy" -> NumpyHosts.legacy(hostCase, backend);
            case "numpy" -> NumpyHosts.generator(hostCase, backend);
            case "v8" -> LanguageHosts.v8(hostCase);
            case "lua" -> LanguageHosts.lua(hostCase);
            case "cpp" -> LanguageHosts.cpp(hostCase);
            case "godot" -> GameHosts.godot(hostCase);
            case "unity-engine" -> GameHosts.unityEngine(hostCase);
            case "unity-mathematics" -> GameHosts.unityMathematics(hostCase);
            case "unity-perlin" -> GameHosts::unityPerlin;
            case "perlin" -> GameHosts::perlin;
            case "fastnoiselite" -> NoiseHosts.fastNoiseLite(hostCase, backend);
            case "godot-noise" -> NoiseHosts.godot(hostCase, backend);
            default ->
                throw new IllegalArgumentException("unknown host '" + name + "'; the hosts are python, numpy-legacy,"
                        + " numpy, v8, lua, cpp, godot, unity-engine, unity-mathematics, unity-perlin, perlin,"
                        + " fastnoiselite and godot-noise");
        };
    }
}
