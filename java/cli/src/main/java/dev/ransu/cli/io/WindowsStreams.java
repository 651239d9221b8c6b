package dev.ransu.cli.io;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_CHAR;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Asks Windows what a standard stream leads to, which Java cannot tell. Streams go by their POSIX numbers. */
final class WindowsStreams {
    /** Those of output and error follow it, downwards. */
    private static final int STD_INPUT_HANDLE = -10;

    private static final int FILE_TYPE_DISK = 1;
    private static final int FILE_TYPE_PIPE = 3;
    private static final int MAX_PATH_LENGTH = 32_768;

    private WindowsStreams() {}

    /** Whether this is Windows, and the JVM lets us call it. The jar's manifest asks for that. */
    static boolean canBeAsked() {
        return Os.IS_WINDOWS && WindowsStreams.class.getModule().isNativeAccessEnabled();
    }

    static boolean isPipe(int stream) {
        return type(stream) == FILE_TYPE_PIPE;
    }

    /** The C library's {@code _isatty} would also say yes for NUL. */
    static boolean isConsole(int stream) {
        try (Arena arena = Arena.ofConfined()) {
            var signature = FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS);
            return (int) call("GetConsoleMode", signature, handle(stream), arena.allocate(JAVA_INT)) != 0;
        }
    }

    /** The file that the stream is redirected to, or null if it is none or has no path. */
    static @Nullable Path file(int stream) {
        if (type(stream) != FILE_TYPE_DISK) {
            return null;
        }
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment path = arena.allocate(JAVA_CHAR, MAX_PATH_LENGTH);
            var signature = FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS, JAVA_INT, JAVA_INT);
            int length = (int) call("GetFinalPathNameByHandleW", signature, handle(stream), path, MAX_PATH_LENGTH, 0);
            return length > 0 && length < MAX_PATH_LENGTH ? Path.of(path.getString(0, UTF_16LE)) : null;
        } catch (InvalidPathException _) {
            return null;
        }
    }

    private static int type(int stream) {
        return (int) call("GetFileType", FunctionDescriptor.of(JAVA_INT, ADDRESS), handle(stream));
    }

    private static Object handle(int stream) {
        return call("GetStdHandle", FunctionDescriptor.of(ADDRESS, JAVA_INT), STD_INPUT_HANDLE - stream);
    }

    @SuppressWarnings("restricted")
    private static Object call(String function, FunctionDescriptor signature, Object... arguments) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment address =
                    SymbolLookup.libraryLookup("kernel32", arena).findOrThrow(function);
            return Linker.nativeLinker().downcallHandle(address, signature).invokeWithArguments(arguments);
        } catch (Throwable e) {
            throw new IllegalStateException("cannot call Windows' " + function + ": " + e, e);
        }
    }
}
