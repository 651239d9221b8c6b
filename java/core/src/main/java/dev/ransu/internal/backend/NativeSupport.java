package dev.ransu.internal.backend;

/** Decides whether the C library may load. No check at load time can catch a crash, so it is opt-in where untested. */
public final class NativeSupport {
    private static final Status UNTRIED = Status.unavailable("the library has never been run on " + Platform.HOST.name()
            + ", so it loads only when asked for by name (-Dransu.backend=native)");

    private static volatile boolean allowed = isTried();

    private NativeSupport() {}

    /** Whether the library has been run from Java on this kind of platform. */
    public static boolean isTried() {
        return Platform.HOST.isTried();
    }

    /** Lets the library load here, tried or not. */
    public static void allowUntried() {
        if (!allowed) {
            allowed = true;
        }
    }

    /** Loads the library, if that is allowed and has not been attempted yet. */
    public static Status status() {
        return allowed ? NativeLibrary.status() : UNTRIED;
    }
}
