package dev.ransu.examples.games;

import dev.ransu.Seed;
import dev.ransu.noise.Noise;
import java.io.IOException;

/** A hand-held camera: a slow drift and a smaller, quicker tremor, as two octaves of noise that tile in time. */
public final class CameraSway {
    static final double LOOP_SECONDS = 8;
    static final Noise YAW = sway("yaw");
    static final Noise PITCH = sway("pitch");

    private CameraSway() {}

    /** Each axis has its own seed: with one seed for both, the camera would move along a diagonal. */
    private static Noise sway(String axis) {
        return Noise.perlin(Seed.of(3).child(axis))
                .frequency(0.5)
                .fbm(2)
                .lacunarity(3)
                .gain(0.35)
                .tile(LOOP_SECONDS);
    }

    /** Draws yaw and pitch over two loops on the left, and the closed path of the view on the right. */
    public static void main(String[] args) throws IOException {
        Picture picture = new Picture(640, 240, Picture.NIGHT);
        int points = 801;
        double step = 2 * LOOP_SECONDS / (points - 1);
        picture.curve(Picture.GREY, 1, 2, i -> 210, i -> 10 + 220 * i);
        picture.curve(Picture.ORANGE, 2, points, i -> 10 + i / 2.0, i -> 65 - 70 * YAW.at(i * step));
        picture.curve(Picture.BLUE, 2, points, i -> 10 + i / 2.0, i -> 175 - 70 * PITCH.at(i * step));
        picture.curve(
                Picture.PAPER, 1.5f, points, i -> 530 + 140 * YAW.at(i * step), i -> 120 - 140 * PITCH.at(i * step));
        picture.save(args, "camera-sway.png");
    }
}
