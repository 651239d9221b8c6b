package dev.ransu.examples.games;

import dev.ransu.Seed;
import dev.ransu.noise.Grid;
import dev.ransu.noise.Noise;
import java.awt.Color;
import java.io.IOException;

/** An endless map, made one chunk at a time. Chunks meet exactly, in any order, even a billion tiles from the origin. */
public final class ChunkedTerrain {
    static final int CHUNK = 128;
    static final Noise HEIGHT =
            Noise.simplex(Seed.of(7).child("height")).frequency(0.004).fbm(6);

    private ChunkedTerrain() {}

    /** Returns the heights of one chunk, row by row. It needs to know nothing of its neighbours. */
    static float[] chunk(long chunkX, long chunkY) {
        float[] heights = new float[CHUNK * CHUNK];
        HEIGHT.fill(heights, Grid.of(chunkX * CHUNK, chunkY * CHUNK, CHUNK, CHUNK));
        return heights;
    }

    private static Color biome(float height) {
        if (height < 0) {
            return height < -0.15 ? new Color(0x1d4e89) : new Color(0x2f7fb8);
        }
        if (height < 0.36) {
            return height < 0.035 ? new Color(0xe3d49a) : height < 0.2 ? new Color(0x6aa84f) : new Color(0x3d7a3a);
        }
        return height < 0.52 ? new Color(0x857b70) : new Color(0xf4f4f4);
    }

    /** Draws 5 by 3 chunks around x = 10^9, y = 0, with a dot at each corner. */
    public static void main(String[] args) throws IOException {
        long firstX = 1_000_000_000 / CHUNK;
        Picture picture = new Picture(5 * CHUNK, 3 * CHUNK, Picture.NIGHT);
        picture.pen.setColor(Picture.NIGHT);
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 5; column++) {
                float[] heights = chunk(firstX + column, row - 1);
                for (int i = 0; i < heights.length; i++) {
                    picture.image.setRGB(
                            column * CHUNK + i % CHUNK,
                            row * CHUNK + i / CHUNK,
                            biome(heights[i]).getRGB());
                }
                picture.pen.fillRect(column * CHUNK, row * CHUNK, 3, 3);
            }
        }
        picture.save(args, "chunked-terrain.png");
    }
}
