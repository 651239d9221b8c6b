package dev.ransu.internal.backend;

import java.util.Locale;

/** An operating system and CPU, spelled as the jar's folders of native libraries are. */
record Platform(String os, String cpu) {
    static final Platform HOST = of(System.getProperty("os.name"), System.getProperty("os.arch"));

    static Platform of(String osName, String osArch) {
        String os = osName.toLowerCase(Locale.ROOT);
        return new Platform(
                os.startsWith("mac") ? "macos" : os.startsWith("windows") ? "windows" : os,
                osArch.equals("amd64") ? "x86_64" : osArch);
    }

    String name() {
        return os + "-" + cpu;
    }

    boolean isX86() {
        return cpu.equals("x86_64");
    }

    /** Whether the library has been run from Java here, or for Windows under Wine. No check at load time can catch a crash. */
    boolean isTried() {
        return (os.equals("linux") || os.equals("windows")) && isX86();
    }

    String librarySuffix() {
        return switch (os) {
            case "macos" -> ".dylib";
            case "windows" -> ".dll";
            default -> ".so";
        };
    }
}
