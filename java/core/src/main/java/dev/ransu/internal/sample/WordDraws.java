package dev.ransu.internal.sample;

import dev.ransu.internal.bits.Format;
import dev.ransu.internal.stream.BitStream;

/** Draws that scalar Java makes from a fixed number of words each. The words still come in bulk, from any backend. */
abstract class WordDraws<A> extends Draws<A> {
    WordDraws(Element<A> element) {
        this(element, 1, 1);
    }

    WordDraws(Element<A> element, int dimension, int wordsPerDraw) {
        super(element, dimension, Format.LONG, wordsPerDraw);
    }

    /** Writes {@code length} values. Each sampler has this loop of its own, so that the JIT inlines its draw. */
    abstract void transform(long[] words, A out, int offset, int length);

    @Override
    public final void fill(BitStream stream, A out, int offset, int length) {
        int most = blockLength(length);
        for (int done = 0, count; done < length; done += count) {
            count = Math.min(most, length - done);
            transform(Raw.WORDS.draw(stream, count / dimension() * rawPerDraw()), out, offset + done, count);
        }
    }
}
