package dev.ransu;

import java.util.Arrays;
import java.util.List;

/** The backends that tests run on. {@code BackendTest} makes sure that none is missing unnoticed. */
public final class TestBackends {
    private TestBackends() {}

    /** Every backend that this JVM can run. */
    public static List<Backend> available() {
        return Arrays.stream(Backend.values()).filter(Backend::isAvailable).toList();
    }

    /** The available backends that are held to the scalar one. */
    public static List<Backend> accelerated() {
        return available().stream().filter(backend -> backend != Backend.SCALAR).toList();
    }
}
