package dev.ransu.cli.noise.texture;

import static dev.ransu.cli.option.BadInput.require;

import dev.ransu.cli.option.Numbers;

/**
 * The noise values that map to a picture's first and last shades. A {@code low} above {@code high} inverts the picture.
 */
public record ShadeRange(double low, double high) {
    public ShadeRange {
        require(
                Double.isFinite(high - low) && Double.isFinite(0x1p16 / (high - low)),
                "LOW and HIGH must differ, by a finite amount");
    }

    /** The range for values within these bounds, which meet if the values are constant. */
    public static ShadeRange around(double low, double high) {
        double margin = low < high ? 0 : Math.max(1, Math.abs(low));
        return new ShadeRange(low - margin, high + margin);
    }

    public static ShadeRange parse(String text) {
        String[] ends = text.split(",", -1);
        require(ends.length == 2, "give LOW,HIGH, such as -0.5,0.5");
        return new ShadeRange(Numbers.real(ends[0]), Numbers.real(ends[1]));
    }

    /** A value's place in this range, from 0 to 1. */
    public float share(float value) {
        return (float) Math.clamp((value - low) / (high - low), 0, 1);
    }
}
