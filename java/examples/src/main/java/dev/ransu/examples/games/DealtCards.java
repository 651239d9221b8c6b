package dev.ransu.examples.games;

import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.sample.Samplers;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.RoundRectangle2D;
import java.io.IOException;

/**
 * Cards that land as if dealt by hand. Nothing picks their final angles: the table grips each card at one random point,
 * and the card swings round that point as it slides to a stop.
 */
public final class DealtCards {
    private static final double FRICTION = 4; // per second
    private static final double SPIN_FRICTION = 6;
    private static final double INERTIA = (48 * 48 + 68 * 68) / 12.0; // of a 48 by 68 card of unit mass
    private static final double STEP = 1 / 240.0;

    record Pose(double x, double y, double angle) {}

    private DealtCards() {}

    /** Throws a card from (0, 0) to about (distance, 0). The grip is measured from the card's centre. */
    static Pose slide(double distance, double gripX, double gripY) {
        double x = 0;
        double y = 0;
        double angle = 0;
        double vx = FRICTION * distance;
        double vy = 0;
        double spin = 0;
        while (Math.hypot(vx, vy) > 0.1) {
            double armX = gripX * Math.cos(angle) - gripY * Math.sin(angle);
            double armY = gripX * Math.sin(angle) + gripY * Math.cos(angle);
            double forceX = -FRICTION * (vx - spin * armY);
            double forceY = -FRICTION * (vy + spin * armX);
            vx += forceX * STEP;
            vy += forceY * STEP;
            spin += ((armX * forceY - armY * forceX) / INERTIA - SPIN_FRICTION * spin) * STEP;
            x += vx * STEP;
            y += vy * STEP;
            angle += spin * STEP;
        }
        return new Pose(x, y, angle);
    }

    /** Draws five cards for each of five players, all thrown from the bottom of the table. */
    public static void main(String[] args) throws IOException {
        Rng hand = Seed.of(5).child("hand").rng();
        Picture picture = new Picture(640, 360, new Color(0x1f6b45));
        double[] grip = new double[2];
        for (int card = 0; card < 25; card++) {
            Samplers.disc().fill(hand, grip);
            Pose pose = slide(Samplers.normal(255, 10).next(hand), 2 * grip[0], 2 * grip[1]);
            Graphics2D pen = (Graphics2D) picture.pen.create();
            pen.translate(320, 340);
            pen.rotate(Math.toRadians(-160 + 35 * (card % 5)));
            pen.translate(pose.x, pose.y);
            pen.rotate(pose.angle);
            drawCard(pen, grip);
        }
        picture.save(args, "dealt-cards.png");
    }

    /** The red dot shows the grip, ten times as far from the centre as it is. */
    private static void drawCard(Graphics2D pen, double[] grip) {
        var outline = new RoundRectangle2D.Double(-34, -24, 68, 48, 8, 8);
        pen.setColor(Picture.PAPER);
        pen.fill(outline);
        pen.setColor(Picture.GREY);
        pen.draw(outline);
        pen.setColor(new Color(0xc92a2a));
        pen.fill(new Ellipse2D.Double(20 * grip[0] - 3, 20 * grip[1] - 3, 6, 6));
        pen.dispose();
    }
}
