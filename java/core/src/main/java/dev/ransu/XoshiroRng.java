package dev.ransu;

import dev.ransu.internal.bits.Bits;
import dev.ransu.internal.sample.ExponentialZiggurat;
import dev.ransu.internal.sample.NormalZiggurat;
import dev.ransu.internal.sample.Ranges;
import dev.ransu.internal.stream.XoshiroStream;
import java.io.Serial;

/**
 * The generator of the default engine. The JIT inlines a call for the classes that it has seen at that call, so with a
 * class of its own, a loop of draws compiles to the engine's step alone, whatever other engines the program uses.
 */
final class XoshiroRng extends Rng {
    @Serial
    private static final long serialVersionUID = 1;

    private final transient XoshiroStream direct;

    XoshiroRng(Algorithm algorithm, XoshiroStream stream) {
        super(algorithm, stream);
        this.direct = stream;
    }

    @Override
    public boolean nextBoolean() {
        return direct.nextInt() < 0;
    }

    @Override
    public int nextInt() {
        return direct.nextInt();
    }

    @Override
    public int nextInt(int bound) {
        return nextInt(0, bound);
    }

    @Override
    public int nextInt(int origin, int bound) {
        Ranges.check(origin, bound);
        return origin + Ranges.below(direct, bound - origin);
    }

    @Override
    public long nextLong() {
        return direct.nextLong();
    }

    @Override
    public long nextLong(long origin, long bound) {
        Ranges.check(origin, bound);
        return origin + Ranges.below(direct, bound - origin);
    }

    @Override
    public float nextFloat() {
        return Bits.toFloat(direct.nextInt());
    }

    @Override
    public double nextDouble() {
        return direct.nextDouble();
    }

    @Override
    public double nextGaussian() {
        return NormalZiggurat.draw(direct.nextLong());
    }

    @Override
    public double nextExponential() {
        return ExponentialZiggurat.draw(direct.nextLong());
    }
}
