package dev.ransu.internal.backend;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.ransu.internal.seed.SplitMix;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The C library, loaded at first use. A failure of any kind becomes a {@link Status}, never an exception.
 *
 * <p>Downcalls are critical, so that they can write to Java arrays in place. That holds up garbage collection until
 * they return: keep each call to tens of microseconds.
 */
public final class NativeLibrary {
    /** An engine's fill, after its {@code isa}: state, out, words, format. */
    public static final FunctionDescriptor ENGINE_FILL =
            FunctionDescriptor.ofVoid(ADDRESS, ADDRESS, JAVA_LONG, JAVA_INT);

    /** {@code ransu_jar_fill_at}, after its {@code isa}: an engine's fill, state, offset, out, offset, words, format. */
    public static final FunctionDescriptor FILL_AT =
            FunctionDescriptor.ofVoid(ADDRESS, ADDRESS, JAVA_LONG, ADDRESS, JAVA_LONG, JAVA_LONG, JAVA_INT);

    private static final List<String> ISA_CAPS = List.of("baseline", "avx2", "avx512");

    /** The functions that have been looked up, by name. */
    static final Map<String, Function> FUNCTIONS = new ConcurrentHashMap<>();

    private static volatile @Nullable Loaded loaded;

    private record Loaded(Status status, @Nullable SymbolLookup symbols, int isa) {
        static Loaded failed(String reason) {
            return new Loaded(Status.unavailable(reason), null, 0);
        }
    }

    /** Where a C function is, and the descriptor that it is called with. */
    record Function(MemorySegment address, FunctionDescriptor descriptor) {}

    private NativeLibrary() {}

    static Status status() {
        return loaded().status();
    }

    /** Links a kernel. The descriptor and the handle both leave out its first parameter, the instruction set. */
    public static MethodHandle downcall(String name, FunctionDescriptor descriptor) {
        return MethodHandles.insertArguments(downcall(descriptor), 0, address(name, descriptor));
    }

    /** Links any kernel of one shape: the handle's first argument is the kernel's {@link #address}. */
    public static MethodHandle downcall(FunctionDescriptor descriptor) {
        return MethodHandles.insertArguments(link(withIsa(descriptor)), 1, loaded().isa());
    }

    /** Looks up a kernel that will be called through {@link #downcall(FunctionDescriptor)} with this descriptor. */
    public static MemorySegment address(String name, FunctionDescriptor descriptor) {
        Function known = FUNCTIONS.get(name);
        return known != null
                ? known.address()
                : find(
                        Objects.requireNonNull(
                                loaded().symbols(), loaded().status().detail()),
                        name,
                        withIsa(descriptor));
    }

    /** For the catch block that {@code invokeExact} demands. Downcalls throw nothing checked. */
    public static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException runtime ? runtime : new IllegalStateException(thrown);
    }

    private static MemorySegment find(SymbolLookup symbols, String name, FunctionDescriptor descriptor) {
        MemorySegment address = symbols.findOrThrow(name);
        FUNCTIONS.put(name, new Function(address, descriptor));
        return address;
    }

    private static FunctionDescriptor withIsa(FunctionDescriptor descriptor) {
        return descriptor.insertArgumentLayouts(0, JAVA_INT);
    }

    @SuppressWarnings("restricted")
    private static MethodHandle link(FunctionDescriptor descriptor) {
        return Linker.nativeLinker().downcallHandle(descriptor, Linker.Option.critical(true));
    }

    private static Loaded loaded() {
        Loaded known = loaded;
        return known != null ? known : loadOnce();
    }

    private static synchronized Loaded loadOnce() {
        Loaded known = loaded;
        if (known == null) {
            loaded = known = load();
        }
        return known;
    }

    private static Loaded load() {
        String cap = System.getProperty("ransu.isa", "avx512").toLowerCase(Locale.ROOT);
        if (!ISA_CAPS.contains(cap)) {
            return Loaded.failed("ransu.isa must be baseline, avx2 or avx512, not '" + cap + "'");
        }
        String folder = System.getProperty("java.io.tmpdir");
        try {
            return open(LibraryFile.open(Platform.HOST), ISA_CAPS.indexOf(cap));
        } catch (CancellationException e) {
            throw e; // only a background thread gives up, and a shutdown hook may still load the library
        } catch (FileNotFoundException e) {
            return Loaded.failed(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            return Loaded.failed("cannot copy the library to " + folder + " (java.io.tmpdir): " + e);
        } catch (IllegalCallerException e) {
            return Loaded.failed("native access is denied: start Java with --enable-native-access");
        } catch (Throwable e) {
            return Loaded.failed("cannot load the library from " + folder + " (java.io.tmpdir; is it noexec?): " + e);
        }
    }

    private static Loaded open(SymbolLookup symbols, int cap) throws Throwable {
        FunctionDescriptor bestIsa = FunctionDescriptor.of(JAVA_INT);
        int isa = Math.min(cap, (int) link(bestIsa).invokeExact(find(symbols, "ransu_best_isa", bestIsa)));
        if (!givesKnownAnswer(symbols, isa)) {
            return Loaded.failed("the library gave a wrong answer in its self-test");
        }
        String name = Platform.HOST.isX86() ? List.of("SSE2", "AVX2", "AVX-512").get(isa) : "NEON";
        return new Loaded(Status.available(name + " on " + Platform.HOST.name()), symbols, isa);
    }

    /** Runs integer and floating-point SIMD code once, through every lane and a tail, and compares it with Java's. */
    private static boolean givesKnownAnswer(SymbolLookup symbols, int isa) throws Throwable {
        MemorySegment fill = find(symbols, "ransu_splitmix64_fill", withIsa(ENGINE_FILL));
        long[] counter = {0};
        double[] values = new double[37];
        int asDoubles = 2;
        MemorySegment state = MemorySegment.ofArray(counter);
        MemorySegment out = MemorySegment.ofArray(values);
        MemorySegment fillAt = find(symbols, "ransu_jar_fill_at", withIsa(FILL_AT));
        link(withIsa(FILL_AT)).invokeExact(fillAt, isa, fill, state, 0L, out, 0L, (long) values.length, asDoubles);
        for (int i = 0; i < values.length; i++) {
            if (values[i] != (SplitMix.mix((i + 1) * SplitMix.GAMMA) >>> 11) * 0x1p-53) {
                return false;
            }
        }
        return counter[0] == values.length * SplitMix.GAMMA;
    }
}
