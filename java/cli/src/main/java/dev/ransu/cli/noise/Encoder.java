package dev.ransu.cli.noise;

import dev.ransu.cli.io.Sink;
import java.io.IOException;

/** Writes values in a file format, band by band. */
interface Encoder {
    /** An encoded band. Bands are written on one thread, in their order. */
    @FunctionalInterface
    interface Band {
        void writeTo(Sink sink) throws IOException;
    }

    /** The number of values that a band must hold a multiple of. */
    default int unit() {
        return 1;
    }

    default void begin(Sink sink) throws IOException {}

    /** Does the costly part of the work. It is called on several threads at once, in any order. */
    Band encode(float[] values);

    default void end(Sink sink) throws IOException {}
}
