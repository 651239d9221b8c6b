package dev.ransu.cli.verify.host;

import java.util.function.Supplier;

/** A seeded generator behind the call names that the reference files use. */
@FunctionalInterface
interface Host {
    /** Returns what makes the call once each time it is asked. {@link Results} lists the result types. */
    Supplier<?> prepare(Call call);
}
