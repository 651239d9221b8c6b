package dev.ransu.compat;

import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.random.RandomGenerator.SplittableGenerator;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * A range of a stream of new generators. To work in parallel, it hands the first half of the range to a source that it
 * splits off, as the JDK's streams do.
 */
final class Splits implements Spliterator<SplittableGenerator> {
    /** Makes the generator at an index of the stream. */
    @FunctionalInterface
    interface Children {
        SplittableGenerator make(SplittableGenerator source, long index);
    }

    private final Children children;
    private final SplittableGenerator source;
    private long next;
    private final long end;

    private Splits(Children children, SplittableGenerator source, long next, long end) {
        this.children = children;
        this.source = source;
        this.next = next;
        this.end = end;
    }

    static Stream<SplittableGenerator> stream(long size, Children children, SplittableGenerator source) {
        return StreamSupport.stream(new Splits(children, source, 0, size), false);
    }

    @Override
    public boolean tryAdvance(Consumer<? super SplittableGenerator> action) {
        if (next == end) {
            return false;
        }
        action.accept(children.make(source, next++));
        return true;
    }

    @Override
    public @Nullable Splits trySplit() {
        if (estimateSize() < 2) {
            return null;
        }
        long start = next;
        next += estimateSize() / 2;
        return new Splits(children, source.split(), start, next);
    }

    @Override
    public long estimateSize() {
        return end - next;
    }

    @Override
    public int characteristics() {
        return SIZED | SUBSIZED | NONNULL | IMMUTABLE;
    }
}
