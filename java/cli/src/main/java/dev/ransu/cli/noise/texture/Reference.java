package dev.ransu.cli.noise.texture;

import static dev.ransu.cli.option.BadInput.require;

import dev.ransu.noise.Axis;
import dev.ransu.noise.Domain;
import dev.ransu.noise.Grid;
import dev.ransu.noise.Points;
import dev.ransu.noise.ReferencePerlin;
import java.util.function.IntToDoubleFunction;

/** Ken Perlin's noise of 2002, at each coordinate times its frequency. Axes that a point lacks are at 0. */
public record Reference(PerAxis frequency) implements Surface {
    public Reference {
        require(frequency.values().stream().allMatch(cells -> cells > 0), "--frequency must be positive");
    }

    @Override
    public ShadeRange range() {
        return new ShadeRange(-1.04, 1.04);
    }

    @Override
    public float[] at(Domain points) {
        IntToDoubleFunction x = cells(points, Axis.X, 0);
        IntToDoubleFunction y = cells(points, Axis.Y, 1);
        IntToDoubleFunction z = cells(points, Axis.Z, 2);
        float[] values = new float[Math.toIntExact(points.size())];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) ReferencePerlin.at(x.applyAsDouble(i), y.applyAsDouble(i), z.applyAsDouble(i));
        }
        return values;
    }

    private IntToDoubleFunction cells(Domain points, Axis axis, int index) {
        if (index >= points.dimension()) {
            return _ -> 0;
        }
        IntToDoubleFunction coordinates = coordinates(points, axis);
        double scale = frequency.orLast(index);
        return i -> {
            double cells = coordinates.applyAsDouble(i) * scale;
            require(
                    Math.abs(cells) < Integer.MAX_VALUE,
                    "for reference-perlin, a coordinate times the frequency must be within 2pow31 of 0");
            return cells;
        };
    }

    private static IntToDoubleFunction coordinates(Domain domain, Axis axis) {
        return switch (domain) {
            case Points points -> {
                double[] listed = points.coordinates(axis);
                yield i -> listed[i];
            }
            case Grid grid -> {
                double origin = (double) grid.origin(axis);
                double step = (double) grid.step(axis);
                int stride = Math.toIntExact(grid.stride(axis));
                int size = grid.size(axis);
                yield i -> origin + step * (i / stride % size);
            }
        };
    }
}
