package dev.ransu.cli.noise.texture;

import org.jspecify.annotations.Nullable;

/** A surface, and the range that the user gave it, if any. */
public record Channel(Surface surface, @Nullable ShadeRange given) {
    ShadeRange range() {
        return given != null ? given : surface.range();
    }
}
