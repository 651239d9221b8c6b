package dev.ransu.cli.generate;

import static dev.ransu.cli.option.BadInput.require;
import static java.lang.foreign.ValueLayout.JAVA_BOOLEAN;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.util.stream.Collectors.joining;

import dev.ransu.Rng;
import dev.ransu.Threads;
import dev.ransu.cli.option.Distribution;
import dev.ransu.cli.option.Names;
import dev.ransu.sample.BooleanSampler;
import dev.ransu.sample.IntSampler;
import dev.ransu.sample.LongSampler;
import dev.ransu.sample.RealSampler;
import java.lang.foreign.MemorySegment;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws from a distribution. Integers are the same values in either width. */
record SamplerSource(Distribution distribution, ValueType type) implements Source {
    /** Draws of the given type, or of the distribution's usual one. */
    static SamplerSource of(Distribution distribution, @Nullable ValueType type) {
        List<ValueType> types = switch (distribution.sampler()) {
            case RealSampler _ -> List.of(ValueType.F64, ValueType.F32);
            case IntSampler _ when distribution.name().startsWith("ints") -> List.of(ValueType.I32, ValueType.I64);
            case IntSampler _, BooleanSampler _ -> List.of(ValueType.I64, ValueType.I32);
            case LongSampler _ -> List.of(ValueType.I64);
        };
        require(
                type == null || types.contains(type),
                "--dist " + distribution.name() + " gives --type "
                        + types.stream().map(Names::of).collect(joining(" or ")));
        return new SamplerSource(distribution, type == null ? types.getFirst() : type);
    }

    @Override
    public int dimension() {
        return distribution.sampler().dimension();
    }

    @Override
    public boolean hasRows() {
        // Box-Muller's pairs are no more than a way to make normals.
        return dimension() > 1 && !distribution.name().equals("box-muller");
    }

    @Override
    public void skip(Rng rng, BigInteger draws) {
        if (distribution.sampler() instanceof RealSampler reals && type == ValueType.F32) {
            reals.skipFloats(rng, draws);
        } else {
            distribution.sampler().skip(rng, draws);
        }
    }

    @Override
    public void fill(Rng rng, MemorySegment block, Threads threads) {
        long count = block.byteSize() / type.bytes();
        // Values that are drawn narrower than they are written start at the block's end, and are widened in place.
        switch (distribution.sampler()) {
            case RealSampler reals when type == ValueType.F32 -> reals.fill(rng, block, JAVA_FLOAT, threads);
            case RealSampler reals -> reals.fill(rng, block, JAVA_DOUBLE, threads);
            case LongSampler longs -> longs.fill(rng, block, JAVA_LONG, threads);
            case IntSampler ints when type == ValueType.I32 -> ints.fill(rng, block, JAVA_INT, threads);
            case IntSampler ints -> {
                MemorySegment drawn = block.asSlice(count * Integer.BYTES);
                ints.fill(rng, drawn, JAVA_INT, threads);
                for (long i = 0; i < count; i++) {
                    set(block, i, drawn.getAtIndex(JAVA_INT, i));
                }
            }
            case BooleanSampler trials -> {
                MemorySegment drawn = block.asSlice(block.byteSize() - count);
                trials.fill(rng, drawn, JAVA_BOOLEAN, threads);
                for (long i = 0; i < count; i++) {
                    set(block, i, drawn.get(JAVA_BYTE, i));
                }
            }
        }
    }

    private void set(MemorySegment block, long index, int value) {
        if (type == ValueType.I32) {
            block.setAtIndex(JAVA_INT, index, value);
        } else {
            block.setAtIndex(JAVA_LONG, index, value);
        }
    }
}
