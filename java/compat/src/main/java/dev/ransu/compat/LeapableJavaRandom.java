package dev.ransu.compat;

import dev.ransu.Backend;
import java.math.BigInteger;
import java.util.random.RandomGenerator.LeapableGenerator;

/** {@code Xoshiro256PlusPlus} or {@code Xoroshiro128PlusPlus}. */
public abstract sealed class LeapableJavaRandom extends ModernJavaRandom implements LeapableGenerator
        permits Xoshiro256Random, Xoroshiro128Random {
    private final int stateBits;

    LeapableJavaRandom(JdkGenerator generator, int stateBits) {
        super(generator);
        this.stateBits = stateBits;
    }

    @Override
    public LeapableJavaRandom copy() {
        return (LeapableJavaRandom) super.copy();
    }

    @Override
    public LeapableJavaRandom copy(Backend backend) {
        return (LeapableJavaRandom) super.copy(backend);
    }

    /** {@return 2^128 for {@code Xoshiro256PlusPlus}, and 2^64 for {@code Xoroshiro128PlusPlus}} */
    @Override
    public double jumpDistance() {
        return Math.scalb(1.0, stateBits / 2);
    }

    /** {@return 2^192 for {@code Xoshiro256PlusPlus}, and 2^96 for {@code Xoroshiro128PlusPlus}} */
    @Override
    public double leapDistance() {
        return Math.scalb(1.0, stateBits * 3 / 4);
    }

    /** Skips {@link #jumpDistance()} steps. */
    @Override
    public void jump() {
        skip(BigInteger.ONE.shiftLeft(Math.getExponent(jumpDistance())));
    }

    /** Skips {@link #leapDistance()} steps. */
    @Override
    public void leap() {
        skip(BigInteger.ONE.shiftLeft(Math.getExponent(leapDistance())));
    }

    /** {@return a copy of this generator, which then jumps} */
    @Override
    public LeapableJavaRandom copyAndJump() {
        return (LeapableJavaRandom) LeapableGenerator.super.copyAndJump();
    }

    /** {@return a copy of this generator, which then leaps} */
    @Override
    public LeapableJavaRandom copyAndLeap() {
        return (LeapableJavaRandom) LeapableGenerator.super.copyAndLeap();
    }
}
