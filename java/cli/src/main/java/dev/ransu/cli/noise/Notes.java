package dev.ransu.cli.noise;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What the command has chosen or rounded. It is told only once the input is known to be good, so errors stand alone. */
final class Notes {
    private static final int CHOSEN_DIGITS = 2;

    private final Set<String> lines = new LinkedHashSet<>();

    /** A number with so many significant digits, and no exponent. */
    static String rounded(double number, int digits) {
        return new BigDecimal(number, new MathContext(digits))
                .stripTrailingZeros()
                .toPlainString();
    }

    void add(String line) {
        lines.add(line);
    }

    /** Notes a default that was measured. Returns it as it is shown, so that giving the option repeats the picture. */
    double chose(String option, double value) {
        String shown = rounded(value, CHOSEN_DIGITS);
        add("using " + option + " " + shown + ", to suit this noise");
        return Double.parseDouble(shown);
    }

    List<String> lines() {
        return List.copyOf(lines);
    }
}
