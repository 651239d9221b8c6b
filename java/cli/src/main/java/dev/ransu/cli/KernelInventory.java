package dev.ransu.cli;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.BulkFunction;
import dev.ransu.Seed;
import dev.ransu.cli.option.Distribution;
import dev.ransu.cli.option.DistributionSyntax;
import dev.ransu.compat.FastNoiseLite;
import dev.ransu.noise.Cellular;
import dev.ransu.noise.Noise;
import dev.ransu.sample.Sampler;
import dev.ransu.sample.Sobol;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** Asks the library which of its operations have a kernel on which backend. */
final class KernelInventory {
    /** An operation of some kind, such as an engine, and the available backends that have their own code for it, fastest first. */
    record Operation(String kind, String name, List<Backend> backends) {}

    private KernelInventory() {}

    static List<Operation> operations() {
        var operations = new ArrayList<Operation>();
        for (Algorithm engine : Algorithm.all()) {
            operations.add(operation("engines", engine.id(), engine::runsOn));
        }
        operations.add(operation("engines", "lcg:A,C,M", _ -> Backend.SCALAR));
        for (DistributionSyntax syntax : DistributionSyntax.all()) {
            Sampler sampler = Distribution.parse(syntax.examples().getFirst()).sampler();
            operations.add(operation("samplers", syntax.name(), sampler::runsOn));
        }
        operations.add(operation(
                "quasi", "sobol", backend -> Sobol.of(1).backend(backend).runsOn()));
        var functions = new ArrayList<>(BulkFunction.all());
        functions.addAll(List.of(BulkFunction.studentCdf(1), BulkFunction.pow(1)));
        for (BulkFunction function : functions) {
            operations.add(operation(
                    "math",
                    function.name(),
                    backend -> function.backend(backend).runsOn()));
        }
        Seed seed = Seed.of(0);
        operations.add(noise("perlin", Noise.perlin(seed)));
        operations.add(noise("simplex", Noise.simplex(seed)));
        operations.add(noise("value", Noise.value(seed)));
        operations.add(noise("cellular", Noise.cellular(seed, Cellular.NEAREST)));
        operations.add(noise("white", Noise.white(seed)));
        operations.add(noise("fastnoiselite", FastNoiseLite.of(0).toNoise()));
        operations.add(operation(
                "noise",
                "derivatives of perlin, value and simplex",
                backend -> backend == Backend.NATIVE ? backend : Backend.SCALAR));
        operations.add(operation("noise", "reference-perlin, other derivatives, single points", _ -> Backend.SCALAR));
        return operations;
    }

    private static Operation noise(String name, Noise noise) {
        return operation("noise", name, backend -> noise.backend(backend).runsOn());
    }

    private static Operation operation(String kind, String name, UnaryOperator<Backend> runsOn) {
        return new Operation(
                kind,
                name,
                Arrays.asList(Backend.values()).reversed().stream()
                        .filter(backend -> backend.isAvailable() && runsOn.apply(backend) == backend)
                        .toList());
    }
}
