package dev.ransu.cli.option;

import dev.ransu.Backend;

/**
 * Brings the Vector API into a running JVM. With {@code --add-modules}, every run would pay for it and start with a
 * warning that cannot be turned off. The library looks for it only once, so this must come before any question about
 * {@link Backend#VECTOR}.
 */
public final class VectorModule {
    private VectorModule() {}

    /** Loads the module, if the JVM lets us. The jar's manifest asks for the access that this takes. */
    public static void load() {
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, "jdk.incubator.vector");
        } catch (ReflectiveOperationException refused) {
            // Unless a flag has added the module, the backend's status says that it is missing, and what to do.
        }
    }

    /**
     * Loads the module if the default backend may turn out to need it. Finding out would load the C library.
     *
     * @param brief whether the job is too short to leave scalar Java
     */
    public static void loadForDefault(boolean brief) {
        String named = System.getProperty("ransu.backend", "auto");
        if (named.equalsIgnoreCase("vector") || (named.equalsIgnoreCase("auto") && !brief)) {
            load();
        }
    }
}
