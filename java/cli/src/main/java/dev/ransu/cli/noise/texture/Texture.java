package dev.ransu.cli.noise.texture;

import java.util.List;

/** What each pixel holds: a value for each of one, three or four channels. */
public sealed interface Texture permits Channels, NormalMap {
    int channels();

    /** For each channel, the values that become its least and its greatest sample. */
    List<ShadeRange> ranges();

    /** Throws unless every pixel can be computed. */
    void check(Pages pages);

    /** A new array for each channel, with the patch's values row by row. */
    float[][] planes(Pages pages, Patch patch);
}
