package dev.ransu.compat;

import static dev.ransu.compat.Script.shuffled;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ransu.compat.Script.Libm;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random calls on the installed Node.js, Lua, Godot 3 and libstdc++. */
class LiveLanguagesTest {
    private static final String LUA_PRELUDE = """
            local function show(ok, value)
              print(not ok and "error" or value == nil and "None"
                or math.type(value) == "float" and ("%.17g"):format(value) or value)
            end
            local function seed(...) math.randomseed(...) end
            seed(0)
            """;

    private static final String GODOT_PRELUDE = """
            extends SceneTree
            var r = RandomNumberGenerator.new()
            func show(value):
            \tprint("= ", "None" if value == null else "%.30f" % value if typeof(value) == TYPE_REAL else value)
            func reseed(value):
            \tr.seed = value
            func _init():
            \tquit()
            \treseed(0)
            """;

    private static final String CPP_PRELUDE = """
            #include <algorithm>
            #include <iostream>
            #include <numeric>
            #include <random>
            #include <string>
            #include <vector>
            using namespace std;
            mt19937 g(0);
            normal_distribution<double> normal(1.5, 3);
            template <class T> void show(T value) { cout << value << '\\n'; }
            template <class T> string list(const vector<T> &items) {
              string text;
              for (T item : items) text += (text.empty() ? "" : ", ") + to_string(item);
              return "[" + text + "]";
            }
            string shuffled(int n) {
              vector<int> items(n);
              iota(items.begin(), items.end(), 0);
              shuffle(items.begin(), items.end(), g);
              return list(items);
            }
            string generated(int n, initializer_list<unsigned long long> seeds) {
              vector<uint32_t> words(n);
              seed_seq(seeds).generate(words.begin(), words.end());
              return list(words);
            }
            const char *reseed(initializer_list<unsigned long long> seeds) {
              seed_seq sequence(seeds);
              g.seed(sequence);
              return "None";
            }
            int main() {
              cout.precision(17);
              cout << boolalpha;
            """;

    private record Cpp(CppMt19937 engine, CppNormalDistribution normal) {}

    @ParameterizedTest
    @ValueSource(ints = {1, -20261225, Integer.MAX_VALUE, Integer.MIN_VALUE})
    void node(int seed, @TempDir Path folder) throws Exception {
        Programs programs = new Programs(folder);
        String version = programs.require("node", "-p", "process.versions.v8");
        var script = new Script<>(supportedV8(version, seed), V8Random::copy, r -> V8Random.restore(r.save()));
        for (int i = 0; i < 500; i++) {
            script.call("Math.random()", V8Random::random);
        }
        String file = programs.write("calls.js", script.source("console.log(%s);"));
        script.assertMatches(programs.run("node", "--random-seed=" + seed, file));
    }

    @Test
    void lua(@TempDir Path folder) throws Exception {
        Programs programs = new Programs(folder);
        programs.require("lua5.4", "-v");
        var s = new Script<>(LuaRandom.of(0), LuaRandom::copy, r -> LuaRandom.restore(r.save()));
        for (int i = 0; i < Script.CALLS; i++) {
            long m = s.integer(64);
            long n = s.integer(64);
            // In hexadecimal, since Lua reads the smallest integer in decimal as a float.
            switch (s.below(8)) {
                case 0 -> s.run("seed, 0x%x".formatted(m), r -> r.randomseed(m));
                case 1 -> s.run("seed, 0x%x, 0x%x".formatted(m, n), r -> r.randomseed(m, n));
                case 2, 3 -> s.call("math.random", LuaRandom::random);
                case 4, 5 -> s.call("math.random, 0x%x".formatted(m), r -> r.random(m));
                default -> s.call("math.random, 0x%x, 0x%x".formatted(m, n), r -> r.random(m, n));
            }
        }
        s.assertMatches(programs.run("lua5.4", programs.write("calls.lua", LUA_PRELUDE + s.source("show(pcall(%s))"))));
    }

    @Test
    @Tag("slow")
    void godot3(@TempDir Path folder) throws Exception {
        Programs programs = new Programs(folder);
        programs.write("project.godot", "");
        programs.write("version.gd", "extends SceneTree\nfunc _init():\n\tquit()\n");
        assumeTrue(programs.require("godot3-server", "-s", "version.gd").contains("v3.2."));
        var s = new Script<>(GodotRandom.godot3(0), GodotRandom::copy, r -> GodotRandom.restore(r.save()));
        for (int i = 0; i < Script.CALLS; i++) {
            long seed = s.integer(63);
            int from = (int) s.integer(32);
            int to = (int) s.integer(31); // never the whole range, which would crash the host
            float x = (float) s.real();
            float y = (float) s.real();
            switch (s.below(6)) {
                case 0 -> s.run("reseed(%d)".formatted(seed), r -> r.setSeed(seed));
                case 1 -> s.call("r.randi()", GodotRandom::randi);
                case 2 -> s.call("r.randf()", GodotRandom::randf);
                case 3 -> s.call("r.randi_range(%d, %d)".formatted(from, to), r -> r.randiRange(from, to));
                case 4 -> s.call("r.randf_range(%s, %s)".formatted(x, y), r -> r.randfRange(x, y));
                default -> s.call("r.randfn(%s, %s)".formatted(x, y), r -> new Libm(r.randfn(x, y), x));
            }
        }
        programs.write("calls.gd", GODOT_PRELUDE + s.source("\tshow(%s)"));
        s.assertMatches(programs.run("godot3-server", "-s", "calls.gd").stream()
                .filter(line -> line.startsWith("= "))
                .map(line -> line.substring(2))
                .toList());
    }

    @Test
    @Tag("slow")
    void libstdcxx(@TempDir Path folder) throws Exception {
        Programs programs = new Programs(folder);
        assumeTrue(programs.require("g++", "-dumpfullversion").matches("1[1-4]\\..*"), "needs GCC 11 to 14");
        var s = new Script<>(
                new Cpp(CppMt19937.of(0), CppNormalDistribution.of(1.5, 3)),
                c -> new Cpp(c.engine.copy(), c.normal.copy()),
                c -> new Cpp(CppMt19937.restore(c.engine.save()), CppNormalDistribution.restore(c.normal.save())));
        for (int i = 0; i < Script.CALLS / 2; i++) {
            addCppCall(s);
        }
        for (int n : List.of(0, 1, 2, 3, 65_534, 65_535, 65_536, 65_537)) {
            s.call("shuffled(%d)".formatted(n), c -> shuffled(n, c.engine::shuffle));
        }
        String file = programs.write("calls.cpp", CPP_PRELUDE + s.source("show(%s);") + "}\n");
        programs.run("g++", "-ffp-contract=off", "-D_GLIBCXX_ASSERTIONS", "-o", "calls", file);
        s.assertMatches(programs.run(folder.resolve("calls").toString()));
    }

    private static void addCppCall(Script<Cpp> s) {
        long[] ends = LongStream.of(s.integer(64), s.integer(64)).sorted().toArray();
        long a = ends[0];
        long b = ends[1];
        long[] seeds =
                LongStream.generate(() -> s.integer(64)).limit(s.below(12)).toArray();
        String seedList = Arrays.stream(seeds).mapToObj("0x%x"::formatted).collect(Collectors.joining(", "));
        int n = s.below(80);
        double x = s.real();
        double y = x + Math.abs(s.real());
        double p = s.below(11) / 10.0;
        switch (s.below(14)) {
            case 0 -> s.run("(g.seed(0x%x), \"None\")".formatted(a), c -> c.engine.seed(a));
            case 1 -> s.run("reseed({%s})".formatted(seedList), c -> c.engine.seed(CppSeedSeq.of(seeds)));
            case 2 ->
                s.call(
                        "generated(%d, {%s})".formatted(n, seedList),
                        c -> Arrays.toString(CppSeedSeq.of(seeds).generate(n)));
            case 3 -> s.run("(g.discard(%d), \"None\")".formatted(n * n), c -> c.engine.discard((long) n * n));
            case 4 -> s.call("g()", c -> c.engine.next());
            case 5, 6 ->
                s.call(
                        "uniform_int_distribution<int64_t>(0x%x, 0x%x)(g)".formatted(a, b),
                        c -> c.engine.uniformIntDistribution(a, b));
            case 7 ->
                s.call(
                        "uniform_real_distribution<double>(%s, %s)(g)".formatted(x, y),
                        c -> c.engine.uniformRealDistribution(x, y));
            case 8 ->
                s.call(
                        "uniform_real_distribution<float>(%s, %s)(g)".formatted(x, y),
                        c -> c.engine.uniformRealDistributionFloat((float) x, (float) y));
            case 9 -> s.call("bernoulli_distribution(%s)(g)".formatted(p), c -> c.engine.bernoulliDistribution(p));
            case 10 ->
                s.call(
                        "exponential_distribution<double>(%s)(g)".formatted(p + 1),
                        c -> new Libm(c.engine.exponentialDistribution(p + 1), 0));
            case 11 -> s.run("(normal.reset(), \"None\")", c -> c.normal.reset());
            case 12 -> s.call("shuffled(%d)".formatted(n), c -> shuffled(n, c.engine::shuffle));
            default ->
                s.call(
                        "uniform_int_distribution<short>(-1, %d)(g)".formatted(n - 1),
                        c -> c.engine.uniformIntDistribution(-1, n - 1));
        }
        if (s.below(4) == 0) {
            s.call("normal(g)", c -> new Libm(c.normal.next(c.engine), 1.5));
        }
    }

    private static V8Random supportedV8(String version, int seed) {
        try {
            return V8Random.of(version, seed);
        } catch (IllegalArgumentException e) {
            return abort(e.getMessage());
        }
    }
}
