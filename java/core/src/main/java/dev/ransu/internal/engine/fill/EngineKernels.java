package dev.ransu.internal.engine.fill;

import dev.ransu.internal.Leaf;
import dev.ransu.internal.engine.Engine;
import dev.ransu.internal.engine.EngineKernel;
import dev.ransu.internal.engine.FormatConverter;
import dev.ransu.internal.engine.Generator32;
import dev.ransu.internal.engine.Generator64;
import dev.ransu.internal.engine.Pcg32;
import dev.ransu.internal.engine.Philox4x32;
import dev.ransu.internal.engine.SplitMix64;
import dev.ransu.internal.engine.Xorshift128Plus;
import dev.ransu.internal.engine.Xoshiro256;
import dev.ransu.internal.engine.ffm.NativeEngineKernel;
import dev.ransu.internal.engine.vector.Mt19937Vector;
import dev.ransu.internal.engine.vector.Mt19937x64Vector;
import dev.ransu.internal.engine.vector.Pcg32Vector;
import dev.ransu.internal.engine.vector.Philox4x32Vector;
import dev.ransu.internal.engine.vector.Sfmt19937Vector;
import dev.ransu.internal.engine.vector.SplitMix64Vector;
import dev.ransu.internal.engine.vector.VectorFormatConverter;
import dev.ransu.internal.engine.vector.Xorshift128PlusVector;
import dev.ransu.internal.engine.vector.Xoshiro256Vector;

/** Lists the engines that have kernels. An engine that is not listed runs its definition on every backend. */
public final class EngineKernels {
    private EngineKernels() {}

    /** Makes a new leaf, which the caller should keep: it caches the kernels, and some take milliseconds to set up. */
    public static Leaf<EngineKernel> of(Engine engine) {
        // A switch on strings links only the lambdas of the case that it takes. A table of all the engines, or a
        // pattern switch, would add milliseconds to a JVM's first draw.
        return switch (engine.id()) {
            case "mt19937" -> withC(engine).withVector(() -> vector32(new Mt19937Vector()));
            case "mt19937-64" -> withC(engine).withVector(() -> vector64(new Mt19937x64Vector()));
            case "sfmt19937" -> withC(engine).withVector(() -> vector32(new Sfmt19937Vector()));
            case "pcg32" -> withC(engine).withVector(() -> vector32(new Pcg32Vector((Pcg32) engine)));
            case "philox4x32-10" -> withC(engine).withVector(() -> vector32(new Philox4x32Vector((Philox4x32) engine)));
            case "splitmix64" -> withC(engine).withVector(() -> vector64(new SplitMix64Vector((SplitMix64) engine)));
            case "xorshift128+" ->
                withC(engine).withVector(() -> vector64(new Xorshift128PlusVector((Xorshift128Plus) engine)));
            case "xoshiro256++", "xoshiro256**" ->
                withC(engine).withVector(() -> vector64(new Xoshiro256Vector((Xoshiro256) engine)));
            default -> definition(engine);
        };
    }

    private static Leaf<EngineKernel> definition(Engine engine) {
        return Leaf.of(
                engine.wordBits() == Integer.SIZE
                        ? new TwoPassKernel32((Generator32) engine, FormatConverter.SCALAR)
                        : new TwoPassKernel64((Generator64) engine, FormatConverter.SCALAR));
    }

    /** The definition, and the C kernel that is named after the engine. */
    private static Leaf<EngineKernel> withC(Engine engine) {
        return definition(engine).withNative(() -> new NativeEngineKernel(engine));
    }

    private static EngineKernel vector32(Generator32 generator) {
        return new TwoPassKernel32(generator, VectorFormatConverter.INSTANCE);
    }

    private static EngineKernel vector64(Generator64 generator) {
        return new TwoPassKernel64(generator, VectorFormatConverter.INSTANCE);
    }
}
