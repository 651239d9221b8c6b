package dev.ransu.internal.access;

import dev.ransu.Rng;
import dev.ransu.internal.stream.BitStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Lets the module's other packages reach the stream inside an {@link Rng}, without that being public. */
public final class Streams {
    private static final VarHandle STREAM = find();

    private Streams() {}

    public static BitStream of(Rng rng) {
        return (BitStream) STREAM.get(rng);
    }

    private static VarHandle find() {
        try {
            return MethodHandles.privateLookupIn(Rng.class, MethodHandles.lookup())
                    .findVarHandle(Rng.class, "stream", BitStream.class);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Rng.stream", e);
        }
    }
}
