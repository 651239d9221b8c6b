package dev.ransu.examples.games;

import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.sample.BooleanSampler;
import dev.ransu.sample.RealSampler;
import dev.ransu.sample.Samplers;
import java.awt.Color;
import java.io.IOException;

/**
 * A car's suspension, kicked by bumps that come twice a second on average. A fixed chance for each frame would double
 * the bumps at twice the frame rate. With a rate, the ride is equally rough at any frame rate.
 */
public final class BumpyRoad {
    private static final double BUMPS_PER_SECOND = 2;

    private BumpyRoad() {}

    /** Returns the height of the car's body, in metres, after each frame. */
    static double[] ride(int framesPerSecond, int seconds) {
        double frameTime = 1.0 / framesPerSecond;
        Rng road = Seed.of(11).child("road").rng();
        BooleanSampler bump = Samplers.event(BUMPS_PER_SECOND, frameTime);
        RealSampler strength = Samplers.normal(0, 0.4);
        Spring suspension = new Spring(1.5, 2.5);
        double[] heights = new double[framesPerSecond * seconds];
        for (int frame = 0; frame < heights.length; frame++) {
            if (bump.next(road)) {
                suspension.kick(strength.next(road));
            }
            suspension.advance(frameTime);
            heights[frame] = suspension.position();
        }
        return heights;
    }

    private static void draw(Picture picture, int framesPerSecond, int level, Color color) {
        double[] heights = ride(framesPerSecond, 20);
        picture.curve(Picture.GREY, 1, 2, i -> 10 + 560 * i, i -> level);
        picture.curve(color, 1.5f, heights.length, i -> 10 + 560.0 * i / heights.length, i -> level - 500 * heights[i]);
        int body = level - (int) (500 * heights[heights.length - 1]);
        picture.pen.fillRoundRect(570, body - 7, 60, 14, 8, 8);
        picture.pen.fillRoundRect(582, body - 18, 30, 16, 10, 10);
        picture.pen.setColor(Picture.PAPER);
        picture.pen.fillOval(576, level + 4, 14, 14);
        picture.pen.fillOval(610, level + 4, 14, 14);
    }

    /** Draws twenty seconds of the ride: at 30 frames a second above, and at 60 below. */
    public static void main(String[] args) throws IOException {
        Picture picture = new Picture(640, 240, Picture.NIGHT);
        draw(picture, 30, 62, Picture.ORANGE);
        draw(picture, 60, 178, Picture.BLUE);
        picture.save(args, "bumpy-road.png");
    }
}
