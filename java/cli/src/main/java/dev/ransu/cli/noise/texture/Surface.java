package dev.ransu.cli.noise.texture;

import static dev.ransu.cli.option.BadInput.require;

import dev.ransu.noise.Domain;
import dev.ransu.noise.Noise;

/** A value at every point. */
public interface Surface {
    /** The values that span a picture's shades, unless the user names others. */
    ShadeRange range();

    /** Whether that range runs downwards, so that a greater value is a lower height. */
    default boolean isInverted() {
        return false;
    }

    /** The values at some points, in a new array. Throws where the surface is not defined. */
    float[] at(Domain points);

    /** A noise's own values. */
    record Values(Noise noise) implements Surface {
        /** Only the bounds of a coordinate reach this far. They would make every pixel the same gray. */
        private static final double UNBOUNDED = 1e9;

        /** Whether the noise's bounds can serve as a range. */
        public boolean hasBounds() {
            return (double) noise.max() - noise.min() < UNBOUNDED;
        }

        @Override
        public ShadeRange range() {
            require(
                    hasBounds(),
                    "this graph's values have no useful bounds, as when they follow a coordinate; give --range, or end"
                            + " the graph with clamp");
            return ShadeRange.around(noise.min(), noise.max());
        }

        @Override
        public float[] at(Domain points) {
            float[] values = new float[Math.toIntExact(points.size())];
            noise.fill(values, points);
            return values;
        }
    }
}
