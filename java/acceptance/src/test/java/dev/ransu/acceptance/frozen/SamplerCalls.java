package dev.ransu.acceptance.frozen;

import dev.ransu.sample.SamplerFamily;
import java.util.List;
import java.util.stream.Stream;

/** The calls whose values are frozen. A sampler joins them by being in the catalogue, and a recorded call never leaves. */
final class SamplerCalls {
    /** Those that are recorded, and then the catalogue's other examples. */
    static final List<SamplerCall> ALL = Stream.concat(
                    Frozen.named("values/samplers.txt").names().stream()
                            .filter(name -> name.contains(") as "))
                            .map(name -> name.replaceFirst(" as \\w+$", "")),
                    SamplerFamily.all().stream()
                            .flatMap(family -> family.examples().stream()
                                    .map(arguments -> new SamplerCall(family.name(), arguments).toString())))
            .distinct()
            .map(SamplerCall::parse)
            .toList();

    private SamplerCalls() {}
}
