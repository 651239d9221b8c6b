package dev.ransu.cli.verify;

import dev.ransu.Xxh32;
import dev.ransu.cli.verify.model.Case;
import dev.ransu.cli.verify.model.Mismatch;
import java.math.BigInteger;
import java.util.List;

/** Replays a hash case: {@code values[i]} is the hash of {@code inputs[i]}. */
final class HashReplay {
    private HashReplay() {}

    static void run(Case reference) {
        if (!reference.text("hash").equals("xxhash32")) {
            throw new IllegalArgumentException("unknown hash '" + reference.text("hash") + "'; there is only xxhash32");
        }
        int seed = unsignedInt(reference.integer("seed"));
        List<BigInteger> inputs = reference.integers("inputs");
        List<BigInteger> values = reference.integers("values");
        if (inputs.isEmpty() || inputs.size() != values.size()) {
            throw new IllegalArgumentException("\"inputs\" and \"values\" must be of one length, and not empty");
        }
        for (int i = 0; i < inputs.size(); i++) {
            int hash = Xxh32.hash(seed, unsignedInt(inputs.get(i)));
            if (hash != unsignedInt(values.get(i))) {
                throw new Mismatch("hash of " + inputs.get(i), values.get(i), Integer.toUnsignedString(hash));
            }
        }
    }

    private static int unsignedInt(BigInteger value) {
        if (value.signum() < 0 || value.bitLength() > Integer.SIZE) {
            throw new IllegalArgumentException(value + " is not an unsigned 32-bit number");
        }
        return value.intValue();
    }
}
