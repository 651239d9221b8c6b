package dev.ransu.internal.backend;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;

/** Finds out whether the Vector API is present and compiled well. Without C2 it is far slower than a plain loop. */
public final class VectorSupport {
    private static final Status STATUS = probe();

    private VectorSupport() {}

    public static Status status() {
        return STATUS;
    }

    private static Status probe() {
        if (!canUse("jdk.incubator.vector.IntVector")) {
            return Status.unavailable("start Java with --add-modules jdk.incubator.vector");
        }
        if (!List.of("128", "256", "512").contains(widthCap())) {
            return Status.unavailable("ransu.vectorBits must be 128, 256 or 512, not '" + widthCap() + "'");
        }
        try {
            return probeCompiler(canUse("com.sun.management.HotSpotDiagnosticMXBean"));
        } catch (RuntimeException | LinkageError e) {
            return Status.unavailable("this JVM does not describe itself as HotSpot does: " + e);
        }
    }

    static String widthCap() {
        return System.getProperty("ransu.vectorBits", "512");
    }

    /** The flags are read through jdk.management, which an image made by jlink may lack. */
    private static Status probeCompiler(boolean canReadFlags) {
        if (!(canReadFlags ? flagsAllowC2() : describesC2())
                || System.getProperty("java.vm.version", "").contains("jvmci")) {
            return Status.unavailable("the C2 compiler is off, and the Vector API is slow without it");
        }
        // Without AVX2, x86 has no wider vectors of ints.
        if (Platform.HOST.isX86()
                && (canReadFlags ? Integer.parseInt(flag("UseAVX")) < 2 : Species.PREFERRED_BITS < 256)) {
            return Status.unavailable("the JVM is not using AVX2, and the Vector API is slow without it");
        }
        if (Species.PREFERRED_BITS < 128) {
            return Status.unavailable("the JVM has no vectors of 128 bits or more");
        }
        return Status.available(Species.BITS + "-bit vectors");
    }

    private static boolean flagsAllowC2() {
        boolean stopsBeforeC2 = isOn("TieredCompilation")
                && (Integer.parseInt(flag("TieredStopAtLevel")) < 4
                        || flag("CompilationMode").equals("quick-only"));
        return isOn("UseCompiler") && !stopsBeforeC2;
    }

    /** Goes by the last line of {@code java -version}, where HotSpot with C1 alone is an "emulated-client". */
    private static boolean describesC2() {
        String mode = System.getProperty("java.vm.info", "");
        return System.getProperty("java.vm.name", "").contains("Server VM")
                && !mode.contains("interpreted")
                && !mode.contains("emulated-client");
    }

    private static boolean isOn(String name) {
        return Boolean.parseBoolean(flag(name));
    }

    private static String flag(String name) {
        return ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                .getVMOption(name)
                .getValue();
    }

    private static boolean canUse(String className) {
        try {
            Class<?> type = Class.forName(className, false, VectorSupport.class.getClassLoader());
            return VectorSupport.class.getModule().canRead(type.getModule());
        } catch (ClassNotFoundException e) {
            return false;
        }
    }
}
