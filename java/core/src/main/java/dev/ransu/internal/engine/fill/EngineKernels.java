package dev.ransu.internal.engine.fill;

import dev.ransu.Backend;
import dev.ransu.internal.Leaf;
import dev.ransu.internal.Operation;
import dev.ransu.internal.WarmUp;
import dev.ransu.internal.engine.DerivedEngine;
import dev.ransu.internal.engine.Engine;
import dev.ransu.internal.engine.EngineKernel;
import dev.ransu.internal.engine.FormatConverter;
import dev.ransu.internal.engine.Generator32;
import dev.ransu.internal.engine.Generator64;
import dev.ransu.internal.engine.HighHalves;
import dev.ransu.internal.engine.L64X128Mix;
import dev.ransu.internal.engine.Lcg48;
import dev.ransu.internal.engine.Pcg32;
import dev.ransu.internal.engine.Philox4x32;
import dev.ransu.internal.engine.WordPairs;
import dev.ransu.internal.engine.Xoroshiro128;
import dev.ransu.internal.engine.Xorshift128Plus;
import dev.ransu.internal.engine.Xoshiro256;
import dev.ransu.internal.engine.ffm.NativeEngineKernel;
import dev.ransu.internal.engine.vector.L64X128MixVector;
import dev.ransu.internal.engine.vector.Lcg48Vector;
import dev.ransu.internal.engine.vector.Mt19937Vector;
import dev.ransu.internal.engine.vector.Mt19937x64Vector;
import dev.ransu.internal.engine.vector.Pcg32Vector;
import dev.ransu.internal.engine.vector.Philox4x32Vector;
import dev.ransu.internal.engine.vector.Sfmt19937Vector;
import dev.ransu.internal.engine.vector.SplitMix64Vector;
import dev.ransu.internal.engine.vector.VectorFormatConverter;
import dev.ransu.internal.engine.vector.Xoroshiro128Vector;
import dev.ransu.internal.engine.vector.Xorshift128PlusVector;
import dev.ransu.internal.engine.vector.Xoshiro256Vector;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** An engine's kernels. An engine that is not listed here runs its definition on every backend. */
public final class EngineKernels extends Operation<EngineKernel> {
    private final Engine engine;

    /** The caller should keep this, since it caches the kernels, and some take milliseconds to set up. */
    public EngineKernels(Engine engine) {
        super(
                engine.wordBits() == Integer.SIZE
                        ? new TwoPassKernel32((Generator32) engine, FormatConverter.SCALAR)
                        : new TwoPassKernel64((Generator64) engine, FormatConverter.SCALAR),
                new WarmUp());
        this.engine = engine;
    }

    public Engine engine() {
        return engine;
    }

    /** The kernel for a block of this many 32-bit units, each of which takes scalar code about a nanosecond. */
    public EngineKernel forUnits(@Nullable Backend chosen, int units) {
        return kernelFor(chosen, units);
    }

    @Override
    protected Leaf<EngineKernel> listKernels(Leaf<EngineKernel> scalar) {
        if (engine instanceof DerivedEngine derived) {
            return new EngineKernels(derived.source()).leaf().map(source -> derivedFrom(source, derived), scalar);
        }
        Leaf<EngineKernel> withC = scalar.withNative(() -> NativeEngineKernel.installed(engine));
        Leaf<EngineKernel> inJar = scalar.withNative(() -> NativeEngineKernel.inJar(engine));
        return switch (engine.id()) {
            case "mt19937" -> withC.withVector(() -> vector32(new Mt19937Vector()));
            case "mt19937-64" -> withC.withVector(() -> vector64(new Mt19937x64Vector()));
            case "sfmt19937" -> withC.withVector(() -> vector32(new Sfmt19937Vector()));
            case "pcg32" -> withC.withVector(() -> vector32(new Pcg32Vector((Pcg32) engine)));
            case "philox4x32-10" -> withC.withVector(() -> vector32(new Philox4x32Vector((Philox4x32) engine)));
            case "splitmix64" -> withC.withVector(() -> vector64(new SplitMix64Vector((Generator64) engine)));
            case "xorshift128+" ->
                withC.withVector(() -> vector64(new Xorshift128PlusVector((Xorshift128Plus) engine)));
            case "xoshiro256++", "xoshiro256**" ->
                withC.withVector(() -> vector64(new Xoshiro256Vector((Xoshiro256) engine)));
            case "lcg48" -> inJar.withVector(() -> vector32(new Lcg48Vector((Lcg48) engine)));
            case "splittable64" -> inJar.withVector(() -> vector64(new SplitMix64Vector((Generator64) engine)));
            case "xoroshiro128++" -> inJar.withVector(() -> vector64(new Xoroshiro128Vector((Xoroshiro128) engine)));
            case "l64x128-mix" -> inJar.withVector(() -> vector64(new L64X128MixVector((L64X128Mix) engine)));
            case "mrg32k3a", "splittable32", "l32x64-mix" -> inJar;
            default -> scalar;
        };
    }

    @Override
    protected ObjIntConsumer<EngineKernel> rehearsal(int most) {
        long[] state = engine.ofSeed(1);
        int[] ints = new int[most];
        long[] longs = new long[most];
        float[] floats = new float[most];
        double[] doubles = new double[most];
        return (kernel, count) -> {
            kernel.fill(state, ints, 0, count);
            kernel.fill(state, longs, 0, count);
            kernel.fill(state, floats, 0, count);
            kernel.fill(state, doubles, 0, count);
            // A buffered stream also makes these two conversions by themselves.
            kernel.converter().toFloats(ints, 0, floats, 0, count);
            kernel.converter().toDoubles(longs, 0, doubles, 0, count);
        };
    }

    private static EngineKernel derivedFrom(EngineKernel source, DerivedEngine engine) {
        return switch (engine) {
            case HighHalves halves -> new TwoPassKernel32(halves.from(source::fill), source.converter());
            case WordPairs pairs -> new TwoPassKernel64(pairs.from(source::fill), source.converter());
        };
    }

    private static EngineKernel vector32(Generator32 generator) {
        return new TwoPassKernel32(generator, VectorFormatConverter.INSTANCE);
    }

    private static EngineKernel vector64(Generator64 generator) {
        return new TwoPassKernel64(generator, VectorFormatConverter.INSTANCE);
    }
}
