package dev.ransu.cli.io;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.io.Console;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;

/** Asks the system about one stream; {@link System#console()} only knows about input and output together. */
final class Tty {
    private Tty() {}

    @SuppressWarnings("restricted")
    static boolean isTty(int descriptor) {
        if (WindowsStreams.canBeAsked()) {
            return WindowsStreams.isConsole(descriptor);
        }
        if (!Tty.class.getModule().isNativeAccessEnabled()) {
            return hasConsole(descriptor);
        }
        try {
            Linker linker = Linker.nativeLinker();
            var isatty = linker.defaultLookup().findOrThrow("isatty");
            return (int) linker.downcallHandle(isatty, FunctionDescriptor.of(JAVA_INT, JAVA_INT))
                            .invokeExact(descriptor)
                    != 0;
        } catch (Throwable noSuchFunction) {
            return hasConsole(descriptor);
        }
    }

    @SuppressWarnings("SystemConsoleNull") // JDK 25 returns null again.
    private static boolean hasConsole(int descriptor) {
        Console console = System.console();
        return descriptor <= Terminal.STDERR && console != null && console.isTerminal();
    }
}
