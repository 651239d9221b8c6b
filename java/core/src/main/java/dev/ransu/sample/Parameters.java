package dev.ransu.sample;

/** The checks on samplers' parameters. Each is written so that NaN fails it. */
final class Parameters {
    private Parameters() {}

    static void finite(String name, double value) {
        if (!Double.isFinite(value)) {
            throw refusal(name, "finite", value);
        }
    }

    static void notNegative(String name, double value) {
        if (!(value >= 0 && value <= Double.MAX_VALUE)) {
            throw refusal(name, "finite and not negative", value);
        }
    }

    static void within(String name, double value, double min, double max) {
        if (!(value >= min && value <= max)) {
            throw refusal(name, "from " + min + " to " + max, value);
        }
    }

    static void within(String name, long value, long min, long max) {
        if (value < min || value > max) {
            throw refusal(name, "from " + min + " to " + max, value);
        }
    }

    static void below(String lowName, long low, String highName, long high) {
        if (low >= high) {
            throw refusal(lowName, "below " + highName + " (" + high + ")", low);
        }
    }

    static void atMost(String lowName, long low, String highName, long high) {
        if (low > high) {
            throw refusal(lowName, "at most " + highName + " (" + high + ")", low);
        }
    }

    /** Checks the ends of a real range, and returns the largest magnitude that its arithmetic meets. */
    static double range(double low, double high) {
        finite("low", low);
        finite("high", high);
        if (low > high) {
            throw refusal("low", "at most high (" + high + ")", low);
        }
        finite("high - low", high - low);
        return Math.max(high - low, Math.max(-low, high));
    }

    /** Checks a normal's parameters, and returns a bound on the magnitude of its draws. */
    static double normal(double mean, double deviation) {
        finite("mean", mean);
        notNegative("deviation", deviation);
        double reach = Math.abs(mean) + 16 * deviation;
        finite("|mean| + 16 * deviation", reach);
        return reach;
    }

    /** As {@link #normal(double, double)}, for all the variables; the matrix is checked for shape and finiteness. */
    static double normal(double[] mean, double[][] covariance) {
        if (covariance.length != mean.length) {
            throw refusal("the number of rows of covariance", "the length of mean, " + mean.length, covariance.length);
        }
        double reach = 0;
        for (int i = 0; i < mean.length; i++) {
            if (covariance[i].length != mean.length) {
                throw refusal("the length of covariance[" + i + "]", "" + mean.length, covariance[i].length);
            }
            for (double entry : covariance[i]) {
                finite("every entry of covariance", entry);
            }
            finite("mean[" + i + "]", mean[i]);
            reach = Math.max(reach, Math.abs(mean[i]) + 16 * Math.sqrt(Math.abs(covariance[i][i]) * mean.length));
        }
        return reach;
    }

    static void weights(double[] weights) {
        boolean anyPositive = false;
        for (int i = 0; i < weights.length; i++) {
            if (!(weights[i] >= 0 && weights[i] <= Double.MAX_VALUE)) {
                throw refusal("weights[" + i + "]", "finite and not negative", weights[i]);
            }
            anyPositive |= weights[i] > 0;
        }
        if (!anyPositive) {
            throw new IllegalArgumentException("at least one weight must be positive");
        }
    }

    private static IllegalArgumentException refusal(String name, String rule, Object value) {
        return new IllegalArgumentException(name + " must be " + rule + ", but is " + value);
    }
}
