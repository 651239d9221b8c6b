package dev.ransu.cli.noise.format;

import dev.ransu.cli.io.Sink;
import java.io.IOException;

/** Writes pixels in a file format, band by band. */
public interface Encoder {
    /** An encoded band. Bands are written on one thread, in their order. */
    @FunctionalInterface
    interface Band {
        void writeTo(Sink sink) throws IOException;
    }

    /** Whether a band must hold whole rows. */
    default boolean needsRows() {
        return false;
    }

    default void begin(Sink sink) throws IOException {}

    /**
     * Does the costly part of the work, given an array of values for each channel. It is called on several threads at once,
     * in any order.
     */
    Band encode(float[][] planes);

    default void end(Sink sink) throws IOException {}
}
