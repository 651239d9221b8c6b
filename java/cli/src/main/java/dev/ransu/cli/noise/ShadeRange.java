package dev.ransu.cli.noise;

import static dev.ransu.cli.option.BadInput.require;

import dev.ransu.cli.option.Numbers;

/**
 * The noise values that map to a picture's first and last shades. A {@code low} above {@code high} inverts the picture.
 */
record ShadeRange(double low, double high) {
    ShadeRange {
        require(
                Double.isFinite(high - low) && Double.isFinite(0x1p16 / (high - low)),
                "LOW and HIGH must differ, by a finite amount");
    }

    static ShadeRange parse(String text) {
        String[] ends = text.split(",", -1);
        require(ends.length == 2, "give LOW,HIGH, such as -0.5,0.5");
        return new ShadeRange(Numbers.real(ends[0]), Numbers.real(ends[1]));
    }
}
