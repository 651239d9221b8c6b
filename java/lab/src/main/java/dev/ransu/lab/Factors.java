package dev.ransu.lab;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;

import java.math.BigInteger;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** A positive integer as its prime factors. Numbers of up to 64 bits are factored in milliseconds. */
final class Factors {
    private static final int CERTAINTY = 128;
    private static final int STEPS_PER_GCD = 128;

    private final SortedMap<BigInteger, Integer> exponents = new TreeMap<>();

    private Factors() {}

    static Factors of(BigInteger n) {
        Factors factors = new Factors();
        factors.multiplyBy(n);
        return factors;
    }

    List<BigInteger> primes() {
        return List.copyOf(exponents.keySet());
    }

    Factors lcm(Factors other) {
        Factors result = new Factors();
        result.exponents.putAll(exponents);
        other.exponents.forEach((prime, exponent) -> result.exponents.merge(prime, exponent, Math::max));
        return result;
    }

    /**
     * Returns the least divisor of this number that passes a test. The numbers that pass must be exactly the multiples
     * of that divisor, as they are when the test asks whether so many steps return to the starting state.
     */
    BigInteger leastDivisor(Predicate<BigInteger> test) {
        BigInteger divisor = exponents.entrySet().stream()
                .map(factor -> factor.getKey().pow(factor.getValue()))
                .reduce(ONE, BigInteger::multiply);
        for (BigInteger prime : exponents.keySet()) {
            while (divisor.mod(prime).signum() == 0 && test.test(divisor.divide(prime))) {
                divisor = divisor.divide(prime);
            }
        }
        return divisor;
    }

    private void multiplyBy(BigInteger n) {
        if (n.isProbablePrime(CERTAINTY)) {
            exponents.merge(n, 1, Integer::sum);
        } else if (!n.equals(ONE)) {
            BigInteger divisor = n.testBit(0) ? split(n) : TWO;
            multiplyBy(divisor);
            multiplyBy(n.divide(divisor));
        }
    }

    /**
     * Finds a proper divisor of an odd composite by Pollard's rho method, with Brent's cycle finding and batched GCDs.
     *
     * <p>See J. M. Pollard, "A Monte Carlo Method for Factorization", BIT 15(3), 1975, and R. P. Brent, "An Improved
     * Monte Carlo Factorization Algorithm", BIT 20(2), 1980.
     */
    private static BigInteger split(BigInteger n) {
        BigInteger divisor = rho(n, ONE, STEPS_PER_GCD);
        // The GCD is n if a batch finds all the factors at once. Retry a step at a time, then with other constants.
        for (BigInteger constant = ONE; divisor.equals(n); constant = constant.add(ONE)) {
            divisor = rho(n, constant, 1);
        }
        return divisor;
    }

    private static BigInteger rho(BigInteger n, BigInteger constant, int stepsPerGcd) {
        BigInteger walker = TWO;
        BigInteger marker = TWO;
        BigInteger product = ONE;
        for (long step = 1; ; step++) {
            walker = walker.multiply(walker).add(constant).mod(n);
            product = product.multiply(walker.subtract(marker)).mod(n);
            if (step % stepsPerGcd == 0 && !product.gcd(n).equals(ONE)) {
                return product.gcd(n);
            }
            if (Long.bitCount(step) == 1) {
                marker = walker;
            }
        }
    }
}
