package dev.ransu.examples.games;

import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.sample.RealSampler;
import dev.ransu.sample.Samplers;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/**
 * A drone held in place by two springs and kicked by gusts. Where {@link BumpyRoad} asks in each frame whether an event
 * happens, this draws the wait until the next one. The frames then draw nothing, so every frame rate gives the same flight.
 */
public final class HoveringDrone {
    private static final double GUSTS_PER_SECOND = 3;
    private static final RealSampler WAIT = Samplers.exponential(1 / GUSTS_PER_SECOND);
    private static final RealSampler GUST = Samplers.normal(0, 0.3);

    private final Rng wind = Seed.of(4).child("wind").rng();
    private final Spring sideways = new Spring(0.3, 0.8);
    private final Spring upward = new Spring(0.5, 1.2);
    private double untilGust = WAIT.next(wind);

    private HoveringDrone() {}

    /** Flies for one frame, and returns the offset from the hover point in metres. */
    private Point2D update(double frameTime) {
        double left = frameTime;
        while (untilGust <= left) {
            left -= untilGust;
            drift(untilGust);
            sideways.kick(GUST.next(wind));
            upward.kick(GUST.next(wind));
            untilGust = WAIT.next(wind);
        }
        drift(left);
        return new Point2D.Double(sideways.position(), upward.position());
    }

    private void drift(double seconds) {
        sideways.advance(seconds);
        upward.advance(seconds);
        untilGust -= seconds;
    }

    static List<Point2D> flight(int framesPerSecond, int seconds) {
        HoveringDrone drone = new HoveringDrone();
        return Stream.generate(() -> drone.update(1.0 / framesPerSecond))
                .limit((long) framesPerSecond * seconds)
                .toList();
    }

    /** Draws twelve seconds of flight: wide and orange at 30 frames a second, thin and dark on top of it at 60. */
    public static void main(String[] args) throws IOException {
        Picture picture = new Picture(640, 360, Picture.NIGHT);
        for (int rate : new int[] {30, 60}) {
            List<Point2D> path = flight(rate, 12);
            picture.curve(
                    rate == 30 ? Picture.ORANGE : Picture.NIGHT,
                    rate == 30 ? 5 : 1.2f,
                    path.size(),
                    i -> 320 + 600 * path.get(i).getX(),
                    i -> 180 - 600 * path.get(i).getY());
        }
        Point2D last = flight(60, 12).getLast();
        picture.pen.translate(320 + 600 * last.getX(), 180 - 600 * last.getY());
        picture.pen.setColor(Picture.BLUE);
        picture.pen.fillRoundRect(-12, -6, 24, 14, 8, 8);
        picture.pen.fillRect(-26, -4, 52, 3);
        picture.pen.fillOval(-40, -10, 30, 5);
        picture.pen.fillOval(10, -10, 30, 5);
        picture.save(args, "hovering-drone.png");
    }
}
