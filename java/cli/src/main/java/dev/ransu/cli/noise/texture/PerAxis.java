package dev.ransu.cli.noise.texture;

import static dev.ransu.cli.option.BadInput.require;

import dev.ransu.cli.option.Numbers;
import java.util.Arrays;
import java.util.List;

/** An option's numbers for x, and perhaps for y and z. */
public record PerAxis(List<Double> values) {
    public static PerAxis parse(String text) {
        List<Double> values =
                Arrays.stream(text.split(",", -1)).map(Numbers::real).toList();
        require(values.size() <= 3, "give at most three numbers, for x, y and z");
        return new PerAxis(values);
    }

    /** The axis's number, or else the last one given. */
    public double orLast(int axis) {
        return values.get(Math.min(axis, values.size() - 1));
    }

    /** The axis's number, or else 0. */
    public double orZero(int axis) {
        return axis < values.size() ? values.get(axis) : 0;
    }
}
