package dev.ransu.internal.sample.fill;

import dev.ransu.Backend;
import dev.ransu.internal.Leaf;
import dev.ransu.internal.Operation;
import dev.ransu.internal.WarmUp;
import dev.ransu.internal.bits.Bits;
import dev.ransu.internal.bits.Format;
import dev.ransu.internal.memory.BlockKernel;
import dev.ransu.internal.sample.Transform;
import dev.ransu.internal.seed.SplitMix;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Chooses among the kernels that {@link SamplerKernels} lists for a sampler. */
@SuppressWarnings("unchecked") // the definition takes the arrays of its raw format
final class SamplerOperation<A> extends Operation<BlockKernel<Object, A>> {
    /** About what the faster definitions take. */
    private static final long NANOS_PER_VALUE = 2;

    /** By the class of the definition. */
    private static final Map<Class<?>, WarmUp> WARM_UPS = new ConcurrentHashMap<>();

    private final Transform<?, A> definition;

    SamplerOperation(Transform<?, A> definition) {
        super((BlockKernel<Object, A>) definition, warmUpOf(definition.getClass()));
        this.definition = definition;
    }

    BlockKernel<Object, A> forValues(@Nullable Backend chosen, int count) {
        return kernelFor(chosen, NANOS_PER_VALUE * count);
    }

    @Override
    protected Leaf<BlockKernel<Object, A>> listKernels(Leaf<BlockKernel<Object, A>> scalar) {
        return SamplerKernels.of(definition);
    }

    @Override
    protected ObjIntConsumer<BlockKernel<Object, A>> rehearsal(int most) {
        Object raw = arbitrary(definition.rawFormat(), most * definition.rawPerDraw());
        A out = definition.type().newArray(most * definition.dimension());
        return (kernel, draws) -> kernel.apply(raw, 0, out, 0, draws * definition.dimension());
    }

    private static WarmUp warmUpOf(Class<?> type) {
        WarmUp known = WARM_UPS.get(type);
        if (known != null) {
            return known;
        }
        WARM_UPS.putIfAbsent(type, new WarmUp()); // computeIfAbsent would link a lambda
        return warmUpOf(type);
    }

    private static Object arbitrary(Format format, int count) {
        Object values = format.arrayType().newArray(count);
        for (int i = 0; i < count; i++) {
            long word = SplitMix.mix(i * SplitMix.GAMMA);
            switch (format) {
                case INT -> ((int[]) values)[i] = (int) word;
                case LONG -> ((long[]) values)[i] = word;
                case FLOAT -> ((float[]) values)[i] = Bits.toFloat((int) word);
                case DOUBLE -> ((double[]) values)[i] = Bits.wordToDouble(word);
            }
        }
        return values;
    }
}
