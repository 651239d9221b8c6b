package dev.ransu.cli.noise;

import static dev.ransu.cli.option.Checks.require;

import dev.ransu.cli.option.Numbers;

/** The values that become a picture's first and last shades. {@code low} may be the greater, for a negative. */
record Range(double low, double high) {
    Range {
        require(
                Double.isFinite(high - low) && Double.isFinite(0x1p16 / (high - low)),
                "LOW and HIGH must differ, by a finite amount");
    }

    static Range parse(String text) {
        String[] ends = text.split(",", -1);
        require(ends.length == 2, "give LOW,HIGH, such as -0.5,0.5");
        return new Range(Numbers.real(ends[0]), Numbers.real(ends[1]));
    }
}
