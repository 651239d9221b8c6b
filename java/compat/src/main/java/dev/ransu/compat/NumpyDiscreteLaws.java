package dev.ransu.compat;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The counts and choices that {@link NumpyGenerator} and {@link NumpyRandomState} share. */
abstract sealed class NumpyDiscreteLaws permits NumpyLaws {
    abstract NumpyBits bits();

    /** Whether this is {@code RandomState}, which keeps the algorithms of NumPy 1.16. */
    abstract boolean isLegacy();

    /** {@return a value of {@code poisson(1)}, as {@code poisson()} draws it} */
    public long poisson() {
        return poisson(1);
    }

    /**
     * Draws a Poisson count, as {@code poisson(lam)} does. A mean of 0 draws nothing.
     *
     * <p>Means of 10 or more use W. Hörmann, "The Transformed Rejection Method for Generating Poisson Random Variables", Insurance: Mathematics and Economics 12(1), 1993.
     *
     * @param lam the mean, from 0 to about 9.2e18
     * @return a count, 0 or more
     * @throws IllegalArgumentException if {@code lam} is out of range or NaN
     */
    public long poisson(double lam) {
        return NumpyPoisson.of(bits(), lam).getAsLong();
    }

    /**
     * Fills an array with the values of {@code poisson(lam, out.length)}.
     *
     * @param lam the mean, from 0 to about 9.2e18
     * @param out the array to fill
     * @throws IllegalArgumentException if {@code lam} is out of range or NaN
     */
    public void poisson(double lam, long[] out) {
        fill(out, NumpyPoisson.of(bits(), lam));
    }

    /**
     * {@return a new array with the values of {@code poisson(lam, size)}}
     *
     * @param lam the mean, from 0 to about 9.2e18
     * @param size the number of values, 0 or more
     * @throws IllegalArgumentException if {@code size} is negative, or {@code lam} is out of range or NaN
     */
    public long[] poisson(double lam, int size) {
        return longs(size, out -> poisson(lam, out));
    }

    /**
     * Draws a binomial count, as {@code binomial(n, p)} does. If {@code n} or {@code p} is 0, {@code Generator} draws nothing and {@code RandomState} draws one fraction.
     *
     * <p>If over 30 of each outcome are expected, NumPy uses V. Kachitvichyanukul and B. W. Schmeiser, "Binomial Random Variate Generation", Communications of the ACM 31(2), 1988. NumPy 2.5 changed that method for {@code Generator}; the values here are those of 2.4.
     *
     * @param n the number of trials, 0 or more
     * @param p the probability of success, from 0 to 1
     * @return the number of successes, from 0 to {@code n}
     * @throws IllegalArgumentException if a parameter is out of range or NaN
     */
    public long binomial(long n, double p) {
        return NumpyBinomial.of(bits(), isLegacy(), n, p).getAsLong();
    }

    /**
     * Fills an array with the values of {@code binomial(n, p, out.length)}.
     *
     * @param n the number of trials, 0 or more
     * @param p the probability of success, from 0 to 1
     * @param out the array to fill
     * @throws IllegalArgumentException if a parameter is out of range or NaN
     */
    public void binomial(long n, double p, long[] out) {
        fill(out, NumpyBinomial.of(bits(), isLegacy(), n, p));
    }

    /**
     * {@return a new array with the values of {@code binomial(n, p, size)}}
     *
     * @param n the number of trials, 0 or more
     * @param p the probability of success, from 0 to 1
     * @param size the number of values, 0 or more
     * @throws IllegalArgumentException if {@code size} is negative, or a parameter is out of range or NaN
     */
    public long[] binomial(long n, double p, int size) {
        return longs(size, out -> binomial(n, p, out));
    }

    /**
     * Chooses one integer, as {@code choice(a)} does.
     *
     * @param a the population, which is the integers from 0 to {@code a - 1}
     * @return an integer, each with the same probability
     * @throws IllegalArgumentException if the population is empty
     */
    public long choice(long a) {
        checkPopulation(a, 1);
        return isLegacy() ? bits().masked(a - 1) : bits().lemire(a - 1);
    }

    /**
     * Chooses one integer by probability, as {@code choice(a, p=p)} does.
     *
     * @param a the population, which is the integers from 0 to {@code a - 1}
     * @param p the probability of each item
     * @return the chosen integer
     * @throws IllegalArgumentException if the arguments are refused as by {@link #choice(long, int, boolean, double[])}
     */
    public long choice(long a, double[] p) {
        return choice(a, 1, true, p)[0];
    }

    /**
     * Chooses integers with replacement, as {@code choice(a, size)} does.
     *
     * @param a the population, which is the integers from 0 to {@code a - 1}
     * @param size the number of choices, 0 or more
     * @return a new array of the chosen integers
     * @throws IllegalArgumentException if the arguments are refused as by {@link #choice(long, int, boolean, double[])}
     */
    public long[] choice(long a, int size) {
        return choice(a, size, true, null);
    }

    /**
     * Chooses integers by probability with replacement, as {@code choice(a, size, p=p)} does.
     *
     * @param a the population, which is the integers from 0 to {@code a - 1}
     * @param size the number of choices, 0 or more
     * @param p the probability of each item
     * @return a new array of the chosen integers
     * @throws IllegalArgumentException if the arguments are refused as by {@link #choice(long, int, boolean, double[])}
     */
    public long[] choice(long a, int size, double[] p) {
        return choice(a, size, true, p);
    }

    /**
     * Chooses integers with or without replacement, as {@code choice(a, size, replace)} does.
     *
     * @param a the population, which is the integers from 0 to {@code a - 1}
     * @param size the number of choices, 0 or more
     * @param replace whether an item may be chosen more than once
     * @return a new array of the chosen integers
     * @throws IllegalArgumentException if the arguments are refused as by {@link #choice(long, int, boolean, double[])}
     */
    public long[] choice(long a, int size, boolean replace) {
        return choice(a, size, replace, null);
    }

    /**
     * Chooses integers, as {@code choice(a, size, replace, p)} does. A call with {@code replace=False} and no size equals one of size 1.
     *
     * @param a the population, which is the integers from 0 to {@code a - 1}
     * @param size the number of choices, 0 or more
     * @param replace whether an item may be chosen more than once
     * @param p the probability of each item, or null if all are equal
     * @return a new array of the chosen integers
     * @throws IllegalArgumentException if {@code size} is negative; if the population is empty and {@code size} is not 0; if {@code p} has the wrong length, has a negative or NaN element, or has a sum more than 2<sup>-26</sup> from 1; or if, without replacement, fewer than {@code size} items can be chosen, or NumPy would shuffle more items than a Java array holds
     */
    public long[] choice(long a, int size, boolean replace, double @Nullable [] p) {
        return choose(a, size, replace, p, true);
    }

    /**
     * Chooses one item, as {@code choice(a)} does.
     *
     * @param <T> the type of the items
     * @param a the items to choose from, which are not modified
     * @return an item, each with the same probability
     * @throws IllegalArgumentException if the population is empty
     */
    public <T> T choice(List<T> a) {
        return a.get((int) choice(a.size()));
    }

    /**
     * Chooses one item by probability, as {@code choice(a, p=p)} does.
     *
     * @param <T> the type of the items
     * @param a the items to choose from, which are not modified
     * @param p the probability of each item
     * @return the chosen item
     * @throws IllegalArgumentException if the arguments are refused as by {@link #choice(long, int, boolean, double[])}
     */
    public <T> T choice(List<T> a, double[] p) {
        return choice(a, 1, true, p).getFirst();
    }

    /**
     * Chooses items with replacement, as {@code choice(a, size)} does.
     *
     * @param <T> the type of the items
     * @param a the items to choose from, which are not modified
     * @param size the number of choices, 0 or more
     * @return a new list of the chosen items
     * @throws IllegalArgumentException if the arguments are refused as by {@link #choice(long, int, boolean, double[])}
     */
    public <T> List<T> choice(List<T> a, int size) {
        return choice(a, size, true, null);
    }

    /**
     * Chooses items by probability with replacement, as {@code choice(a, size, p=p)} does.
     *
     * @param <T> the type of the items
     * @param a the items to choose from, which are not modified
     * @param size the number of choices, 0 or more
     * @param p the probability of each item
     * @return a new list of the chosen items
     * @throws IllegalArgumentException if the arguments are refused as by {@link #choice(long, int, boolean, double[])}
     */
    public <T> List<T> choice(List<T> a, int size, double[] p) {
        return choice(a, size, true, p);
    }

    /**
     * Chooses items with or without replacement, as {@code choice(a, size, replace)} does.
     *
     * @param <T> the type of the items
     * @param a the items to choose from, which are not modified
     * @param size the number of choices, 0 or more
     * @param replace whether an item may be chosen more than once
     * @return a new list of the chosen items
     * @throws IllegalArgumentException if the arguments are refused as by {@link #choice(long, int, boolean, double[])}
     */
    public <T> List<T> choice(List<T> a, int size, boolean replace) {
        return choice(a, size, replace, null);
    }

    /**
     * Chooses items, as {@code choice(a, size, replace, p)} does. A call with {@code replace=False} and no size equals one of size 1.
     *
     * @param <T> the type of the items
     * @param a the items to choose from, which are not modified
     * @param size the number of choices, 0 or more
     * @param replace whether an item may be chosen more than once
     * @param p the probability of each item, or null if all are equal
     * @return a new list of the chosen items
     * @throws IllegalArgumentException if the arguments are refused as by {@link #choice(long, int, boolean, double[])}
     */
    public <T> List<T> choice(List<T> a, int size, boolean replace, double @Nullable [] p) {
        return HostChoices.itemsAt(a, choice(a.size(), size, replace, p));
    }

    final long[] choose(long a, int size, boolean replace, double @Nullable [] p, boolean shuffle) {
        checkPopulation(a, HostChecks.notNegative("size", size));
        if (p != null) {
            NumpyWeights.check(p, a);
        }
        if (replace) {
            return p == null
                    ? longs(size, out -> fillIntegers(0, a, false, out, 0, size))
                    : NumpyWeights.withReplacement(bits(), p, size);
        }
        if (size > a) {
            throw new IllegalArgumentException("cannot choose " + size + " of " + a + " items without replacement");
        }
        if (p != null) {
            return NumpyWeights.withoutReplacement(bits(), p, size);
        }
        return isLegacy() ? NumpySubsets.legacy(bits(), a, size) : NumpySubsets.of(bits(), a, size, shuffle);
    }

    /** Fills part of an array with integers. As in NumPy, the bounds are not checked if no value is wanted. */
    final void fillIntegers(long low, long high, boolean endpoint, long[] out, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, out.length);
        if (length > 0) {
            long max = span(low, high, endpoint);
            NumpyIntegerFills.fill(bits(), isLegacy(), low, max, out, offset, offset + length);
        }
    }

    /** Returns the unsigned distance from the first value of a range to its last, after checking that it has one. */
    static long span(long low, long high, boolean endpoint) {
        long last = endpoint ? high : HostChecks.lastBefore(low, high);
        HostChecks.ordered(low, last);
        return last - low;
    }

    static long[] longs(int size, Consumer<long[]> fill) {
        long[] values = new long[HostChecks.notNegative("size", size)];
        fill.accept(values);
        return values;
    }

    private static void fill(long[] out, LongSupplier law) {
        Arrays.setAll(out, _ -> law.getAsLong());
    }

    private static void checkPopulation(long a, int size) {
        if (a <= 0 && size > 0) {
            throw new IllegalArgumentException("cannot choose from " + a + " items");
        }
    }
}
