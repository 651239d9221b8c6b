package dev.ransu.cli;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.cli.option.Distribution;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Lists the library's operations, and the backends on which each has a kernel. */
final class KernelInventory {
    /** An operation of some kind, such as an engine, and the backends that have their own code for it. */
    record Operation(String kind, String name, List<Backend> backends) {}

    private static final List<Backend> ALL = Arrays.asList(Backend.values()).reversed();
    private static final List<Backend> SCALAR = List.of(Backend.SCALAR);

    // Each of these has a kernel on every backend. KernelInventoryTest compares the lists with the library.
    static final List<String> FUNCTIONS = List.of("exp", "log", "sinTurns", "cosTurns", "inverseNormalCdf");
    static final List<String> NOISES = List.of("perlin", "simplex", "value", "cellular");
    static final Set<String> SAMPLERS = Set.of(
            "uniform",
            "normal",
            "normal-inverse-cdf",
            "box-muller",
            "lognormal",
            "exponential",
            "ints",
            "ints-inclusive",
            "longs",
            "longs-inclusive",
            "bernoulli",
            "event");

    private KernelInventory() {}

    /** Every operation, with those of its backends that are available here, the fastest first. */
    static List<Operation> operations() {
        List<Backend> available = ALL.stream().filter(Backend::isAvailable).toList();
        var operations = new ArrayList<Operation>();
        for (Algorithm engine : Algorithm.all()) {
            operations.add(new Operation(
                    "engines",
                    engine.id(),
                    available.stream()
                            .filter(backend -> engine.runsOn(backend) == backend)
                            .toList()));
        }
        operations.add(new Operation("engines", "lcg:A,C,M", SCALAR));
        for (String name : Distribution.names()) {
            operations.add(new Operation("samplers", name, SAMPLERS.contains(name) ? available : SCALAR));
        }
        FUNCTIONS.forEach(name -> operations.add(new Operation("math", name, available)));
        NOISES.forEach(name -> operations.add(new Operation("noise", name, available)));
        operations.add(new Operation("noise", "white, reference-perlin, derivatives, single points", SCALAR));
        return operations;
    }
}
