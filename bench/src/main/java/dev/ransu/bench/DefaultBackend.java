package dev.ransu.bench;

import dev.ransu.Backend;
import java.util.Locale;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** For code that takes no backend and runs on the default one. That is chosen once, so each value needs its own fork. */
@State(Scope.Thread)
public class DefaultBackend {
    @Param
    public Backend backend;

    void choose() {
        System.setProperty("ransu.backend", backend.name().toLowerCase(Locale.ROOT));
        Suite.require(Backend.preferred() == backend, "the default backend is " + backend);
    }
}
