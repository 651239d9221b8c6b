package dev.ransu.compat;

import java.math.BigInteger;

/** The bits, bytes and integers of {@link PythonRandom}. */
abstract sealed class PythonIntegers permits PythonVariates {
    abstract PythonBits bits();

    /**
     * Draws random bits, as {@code getrandbits(k)} does.
     *
     * @param k the number of bits, 0 or more
     * @return a uniform integer from 0 to 2<sup>k</sup> - 1
     * @throws IllegalArgumentException if {@code k} is negative
     */
    public BigInteger getrandbits(int k) {
        return bits().bits(HostChecks.notNegative("the number of bits", k));
    }

    /**
     * Draws random bytes, as {@code randbytes(n)} does.
     *
     * @param n the number of bytes, 0 or more
     * @return a new array with the bytes of {@code getrandbits(8 * n)}, lowest first
     * @throws IllegalArgumentException if {@code n} is negative
     */
    public byte[] randbytes(int n) {
        byte[] bytes = new byte[HostChecks.notNegative("the number of bytes", n)];
        bits().fill(bytes);
        return bytes;
    }

    /**
     * Draws an integer, as {@code randrange(stop)} does.
     *
     * @param stop the upper bound, exclusive
     * @return a uniform integer from 0 to {@code stop - 1}
     * @throws IllegalArgumentException if {@code stop} is not positive
     */
    public long randrange(long stop) {
        return randrange(0, stop);
    }

    /**
     * Draws an integer, as {@code randrange(start, stop)} does.
     *
     * @param start the lower bound, inclusive
     * @param stop the upper bound, exclusive
     * @return a uniform integer from {@code start} to {@code stop - 1}
     * @throws IllegalArgumentException if {@code start >= stop}
     */
    public long randrange(long start, long stop) {
        return randint(start, HostChecks.lastBefore(start, stop));
    }

    /**
     * Draws from an arithmetic progression, as {@code randrange(start, stop, step)} does.
     *
     * @param start the first value of the progression
     * @param stop the bound at which it ends, exclusive
     * @param step the difference between successive values, which may be negative
     * @return a uniform choice from Python's {@code range(start, stop, step)}
     * @throws IllegalArgumentException if {@code step} is 0, or the range is empty
     */
    public long randrange(long start, long stop, long step) {
        return randrange(BigInteger.valueOf(start), BigInteger.valueOf(stop), BigInteger.valueOf(step))
                .longValueExact();
    }

    /**
     * Draws an integer of any size, as {@code randrange(stop)} does.
     *
     * @param stop the upper bound, exclusive
     * @return a uniform integer from 0 to {@code stop - 1}
     * @throws IllegalArgumentException if {@code stop} is not positive
     */
    public BigInteger randrange(BigInteger stop) {
        return randrange(BigInteger.ZERO, stop);
    }

    /**
     * Draws an integer of any size, as {@code randrange(start, stop)} does.
     *
     * @param start the lower bound, inclusive
     * @param stop the upper bound, exclusive
     * @return a uniform integer from {@code start} to {@code stop - 1}
     * @throws IllegalArgumentException if {@code start >= stop}
     */
    public BigInteger randrange(BigInteger start, BigInteger stop) {
        return randrange(start, stop, BigInteger.ONE);
    }

    /**
     * Draws from an arithmetic progression of integers of any size, as {@code randrange(start, stop, step)} does. The
     * other forms of {@code randrange}, and {@link #randint(long, long)}, are special cases of this one.
     *
     * @param start the first value of the progression
     * @param stop the bound at which it ends, exclusive
     * @param step the difference between successive values, which may be negative
     * @return a uniform choice from Python's {@code range(start, stop, step)}
     * @throws IllegalArgumentException if {@code step} is 0, or the range is empty
     */
    public BigInteger randrange(BigInteger start, BigInteger stop, BigInteger step) {
        BigInteger width = stop.subtract(start);
        if (step.signum() == 0 || width.signum() != step.signum()) {
            throw new IllegalArgumentException("range(" + start + ", " + stop + ", " + step + ") has no values");
        }
        BigInteger count =
                width.abs().subtract(BigInteger.ONE).divide(step.abs()).add(BigInteger.ONE);
        BigInteger index;
        do {
            index = getrandbits(count.bitLength());
        } while (index.compareTo(count) >= 0);
        return start.add(index.multiply(step));
    }

    /**
     * Draws an integer, as {@code randint(a, b)} does.
     *
     * @param a the lower bound, inclusive
     * @param b the upper bound, inclusive
     * @return a uniform integer from {@code a} to {@code b}
     * @throws IllegalArgumentException if {@code a > b}
     */
    public long randint(long a, long b) {
        HostChecks.ordered(a, b);
        long count = b - a + 1;
        if (count > 0) {
            return a + bits().below(count);
        }
        // The count has overflowed.
        return randint(BigInteger.valueOf(a), BigInteger.valueOf(b)).longValueExact();
    }

    /**
     * Draws an integer of any size, as {@code randint(a, b)} does.
     *
     * @param a the lower bound, inclusive
     * @param b the upper bound, inclusive
     * @return a uniform integer from {@code a} to {@code b}
     * @throws IllegalArgumentException if {@code a > b}
     */
    public BigInteger randint(BigInteger a, BigInteger b) {
        return randrange(a, b.add(BigInteger.ONE));
    }
}
