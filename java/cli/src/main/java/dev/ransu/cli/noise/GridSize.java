package dev.ransu.cli.noise;

import static dev.ransu.cli.option.BadInput.require;

import dev.ransu.cli.option.Numbers;
import java.util.List;

/** The value of {@code --size}. */
record GridSize(List<Integer> sides) {
    /** Four terabytes of floats. */
    static final long MAX_POINTS = 1L << 40;

    static GridSize parse(String text) {
        List<String> sides = List.of(text.strip().split(" *[xX×*,] *", -1));
        require(
                sides.size() <= 3 && sides.stream().allMatch(side -> side.matches("[1-9][\\d_.e^]*(pow\\d+)?")),
                "'" + text + "' is not W, WxH or WxHxD with sides of 1 or more, such as 512x512");
        var size = new GridSize(sides.stream().map(Numbers::toInt).toList());
        require(size.points() <= MAX_POINTS, "'" + text + "' has more than the limit of 2pow40 points");
        return size;
    }

    double points() {
        return (double) side(0) * side(1) * side(2);
    }

    int side(int axis) {
        return axis < sides.size() ? sides.get(axis) : 1;
    }
}
