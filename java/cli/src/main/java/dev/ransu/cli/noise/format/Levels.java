package dev.ransu.cli.noise.format;

import dev.ransu.cli.noise.texture.ShadeRange;

/** Rounds a value's place in a range to a whole number from 0 to {@code top}. */
record Levels(double low, double scale, int top) {
    Levels(ShadeRange range, int top) {
        this(range.low(), top / (range.high() - range.low()), top);
    }

    int of(float value) {
        double level = (value - low) * scale;
        return level <= 0 ? 0 : level >= top ? top : (int) (level + 0.5);
    }
}
