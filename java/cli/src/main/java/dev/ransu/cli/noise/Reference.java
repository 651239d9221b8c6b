package dev.ransu.cli.noise;

import static dev.ransu.cli.option.BadInput.require;

import dev.ransu.noise.ReferencePerlin;

/** Ken Perlin's noise of 2002, at each coordinate times its frequency. Axes that a point lacks are at 0. */
record Reference(PerAxis frequency) implements Surface {
    Reference {
        require(frequency.values().stream().allMatch(cells -> cells > 0), "--frequency must be positive");
    }

    @Override
    public ShadeRange range() {
        return new ShadeRange(-1.04, 1.04);
    }

    @Override
    public float at(double[] point) {
        return (float) ReferencePerlin.at(cells(point, 0), cells(point, 1), cells(point, 2));
    }

    private double cells(double[] point, int axis) {
        double cells = axis < point.length ? point[axis] * frequency.orLast(axis) : 0;
        require(
                Math.abs(cells) < Integer.MAX_VALUE,
                "for reference-perlin, a coordinate times the frequency must be within 2^31 of 0");
        return cells;
    }
}
