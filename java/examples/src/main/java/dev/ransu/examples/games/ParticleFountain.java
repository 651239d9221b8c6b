package dev.ransu.examples.games;

import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.sample.RealSampler;
import dev.ransu.sample.Samplers;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.io.IOException;

/** Two fountains with the same spread. Uniform jitter has a hard outline; normal jitter has a core and stray drops. */
public final class ParticleFountain {
    static final double SPREAD = 0.55; // standard deviation of the launch velocity, in m/s
    static final RealSampler UNIFORM = Samplers.uniform(-Math.sqrt(3) * SPREAD, Math.sqrt(3) * SPREAD);
    static final RealSampler NORMAL = Samplers.normal(0, SPREAD);

    private static final int DROPS = 6000;
    private static final double LAUNCH_SPEED = 9;
    private static final double GRAVITY = 9.8;

    /** One array for each property, so that each takes one bulk fill. */
    static final class Drops {
        final float[] sideways = new float[DROPS];
        final float[] upward = new float[DROPS];
        final float[] age = new float[DROPS];

        Drops(RealSampler jitter) {
            Rng rng = Seed.of(1).child("fountain").rng();
            jitter.fill(rng, sideways);
            jitter.fill(rng, upward);
            Samplers.uniform(0, 2.2).fill(rng, age);
        }
    }

    private ParticleFountain() {}

    private static void draw(Picture picture, Drops drops, int nozzleX, Color color) {
        picture.pen.setColor(color);
        for (int i = 0; i < DROPS; i++) {
            double t = drops.age[i];
            double x = drops.sideways[i] * t;
            double y = (LAUNCH_SPEED + drops.upward[i]) * t - GRAVITY * t * t / 2;
            picture.pen.fill(new Ellipse2D.Double(nozzleX + 55 * x - 1, 359 - 55 * y, 2, 2));
        }
    }

    /** Draws the uniform fountain on the left and the normal one on the right. */
    public static void main(String[] args) throws IOException {
        Picture picture = new Picture(640, 360, Picture.NIGHT);
        picture.pen.setComposite(AlphaComposite.SrcOver.derive(0.7f));
        draw(picture, new Drops(UNIFORM), 150, Picture.ORANGE);
        draw(picture, new Drops(NORMAL), 460, Picture.BLUE);
        picture.save(args, "particle-fountain.png");
    }
}
