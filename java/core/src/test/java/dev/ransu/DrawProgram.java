package dev.ransu;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.internal.bits.Format;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;

/** Takes a list of steps on every kernel of an engine, and holds values and final state to {@link DrawModel}. */
final class DrawProgram {
    private static final int GUARD_BYTES = 72;
    private static final byte GUARD = 0x5a;

    enum Way {
        SINGLY,
        ARRAY,
        SEGMENT,
        SKIP,
        RESTORE
    }

    record Step(Way way, Format format, int count, int offset) {}

    private DrawProgram() {}

    static void follow(Rng start, List<Step> program) {
        DrawModel model = new DrawModel(start);
        Rng[] generators = TestEngines.onEachKernel(start).toArray(Rng[]::new);
        for (Step step : program) {
            MemorySegment expected = expect(model, step);
            for (int i = 0; i < generators.length; i++) {
                if (step.way() == Way.RESTORE) {
                    generators[i] = Rng.restore(generators[i].save()).copy(generators[i].backend());
                }
                assertThat(take(generators[i], step).mismatch(expected))
                        .as("first wrong byte of %s on %s", step, generators[i])
                        .isEqualTo(-1);
            }
        }
        int next = model.nextInt();
        byte[] state = generators[0].save();
        for (Rng rng : generators) {
            assertThat(rng.save()).as("the state of %s", rng).isEqualTo(state);
            assertThat(rng.nextInt()).as("the next draw of %s", rng).isEqualTo(next);
        }
    }

    private static MemorySegment expect(DrawModel model, Step step) {
        if (step.way() == Way.SKIP) {
            model.skipWords(step.count());
            return MemorySegment.NULL;
        }
        MemorySegment out =
                MemorySegment.ofArray(new int[step.count() * step.format().units()]);
        for (int i = 0; i < step.count(); i++) {
            switch (step.format()) {
                case INT -> out.setAtIndex(JAVA_INT_UNALIGNED, i, model.nextInt());
                case LONG -> out.setAtIndex(JAVA_LONG_UNALIGNED, i, model.nextLong());
                case FLOAT -> out.setAtIndex(ValueLayout.JAVA_FLOAT_UNALIGNED, i, model.nextFloat());
                case DOUBLE -> out.setAtIndex(ValueLayout.JAVA_DOUBLE_UNALIGNED, i, model.nextDouble());
            }
        }
        return out;
    }

    private static MemorySegment take(Rng rng, Step step) {
        return switch (step.way()) {
            case SINGLY, RESTORE -> singly(rng, step);
            case ARRAY -> intoArray(rng, step);
            case SEGMENT -> intoSegment(rng, step);
            case SKIP -> {
                rng.skipWords(step.count());
                yield MemorySegment.NULL;
            }
        };
    }

    private static MemorySegment singly(Rng rng, Step step) {
        MemorySegment out =
                MemorySegment.ofArray(new int[step.count() * step.format().units()]);
        for (int i = 0; i < step.count(); i++) {
            switch (step.format()) {
                case INT -> out.setAtIndex(JAVA_INT_UNALIGNED, i, rng.nextInt());
                case LONG -> out.setAtIndex(JAVA_LONG_UNALIGNED, i, rng.nextLong());
                case FLOAT -> out.setAtIndex(ValueLayout.JAVA_FLOAT_UNALIGNED, i, rng.nextFloat());
                case DOUBLE -> out.setAtIndex(ValueLayout.JAVA_DOUBLE_UNALIGNED, i, rng.nextDouble());
            }
        }
        return out;
    }

    private static MemorySegment intoArray(Rng rng, Step step) {
        int length = step.offset() + step.count() + GUARD_BYTES / 4;
        MemorySegment whole = switch (step.format()) {
            case INT -> MemorySegment.ofArray(new int[length]);
            case LONG -> MemorySegment.ofArray(new long[length]);
            case FLOAT -> MemorySegment.ofArray(new float[length]);
            case DOUBLE -> MemorySegment.ofArray(new double[length]);
        };
        switch (whole.fill(GUARD).heapBase().orElseThrow()) {
            case int[] out -> rng.fill(out, step.offset(), step.count());
            case long[] out -> rng.fill(out, step.offset(), step.count());
            case float[] out -> rng.fill(out, step.offset(), step.count());
            case Object out -> rng.fill((double[]) out, step.offset(), step.count());
        }
        long size = 4L * step.format().units();
        return betweenGuards(whole, size * step.offset(), size * step.count());
    }

    private static MemorySegment intoSegment(Rng rng, Step step) {
        ValueLayout layout = switch (step.format()) {
            case INT -> ValueLayout.JAVA_INT;
            case LONG -> ValueLayout.JAVA_LONG;
            case FLOAT -> ValueLayout.JAVA_FLOAT;
            case DOUBLE -> ValueLayout.JAVA_DOUBLE;
        };
        long bytes = layout.byteSize() * step.count();
        long at = 64L + step.offset();
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment whole = arena.allocate(at + bytes + GUARD_BYTES, 64).fill(GUARD);
            rng.fill(whole.asSlice(at, bytes), layout);
            return MemorySegment.ofArray(betweenGuards(whole, at, bytes).toArray(JAVA_BYTE));
        }
    }

    private static MemorySegment betweenGuards(MemorySegment whole, long at, long bytes) {
        for (MemorySegment guard : List.of(whole.asSlice(0, at), whole.asSlice(at + bytes))) {
            MemorySegment intact = MemorySegment.ofArray(new byte[(int) guard.byteSize()]);
            assertThat(guard.mismatch(intact.fill(GUARD))).as("a guard byte").isEqualTo(-1);
        }
        return whole.asSlice(at, bytes);
    }
}
