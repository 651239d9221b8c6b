package dev.ransu.internal.access;

import dev.ransu.internal.stream.BitStream;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Lets the module's other packages reach the stream inside an {@code Rng}, without that being public. A {@code VarHandle}
 * would do, but takes milliseconds to link.
 */
public abstract class Streams {
    private static @Nullable Streams access;

    /** {@code Rng} calls this as its class is initialized, and so before there is any generator to ask about. */
    public static void install(Streams streams) {
        access = streams;
    }

    /** Takes only an {@code Rng}. That class depends on this one, which therefore does not name it. */
    public static BitStream of(RandomGenerator rng) {
        return Objects.requireNonNull(access).streamOf(rng);
    }

    protected abstract BitStream streamOf(RandomGenerator rng);
}
