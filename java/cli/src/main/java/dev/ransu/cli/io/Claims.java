package dev.ransu.cli.io;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** The places that one run has read or is writing. It refuses an output that would spoil any of them. */
final class Claims {
    private final List<Place> standardOutputs;
    private final List<Place> inputs = new ArrayList<>();
    private final List<Place> outputs = new ArrayList<>();

    Claims(List<Place> standardOutputs) {
        this.standardOutputs = standardOutputs;
    }

    void read(Place input) {
        inputs.add(input);
    }

    boolean isInput(Place place) {
        // A terminal or a socket is both read and written without harm.
        return place.isRegular() && inputs.stream().anyMatch(place::isSame);
    }

    /** Claims an output until it is released. With {@code mayReplaceInput}, it may be the next version of an input. */
    void write(Place output, boolean mayReplaceInput) {
        if (output instanceof Place.File file && Files.exists(file.path())) {
            // The rename would drop what the stream has put in the file, and all that it puts there later.
            refuseSame(output, standardOutputs, "");
        }
        if (!inputs.isEmpty() && output.isRegular() && !(mayReplaceInput && output instanceof Place.File)) {
            refuseSame(output, inputs, ", which is being read");
        }
        if (!outputs.isEmpty() && !output.isNullDevice()) {
            refuseSame(output, outputs, ", which is being written");
        }
        outputs.add(output);
    }

    void release(Place output) {
        outputs.remove(output);
    }

    private static void refuseSame(Place output, List<Place> others, String use) {
        for (Place other : others) {
            if (output.isSame(other)) {
                throw new IllegalArgumentException("cannot write " + output.name() + ": it is the same file as "
                        + other.name() + use + "; name another file");
            }
        }
    }
}
