package dev.ransu.cli.noise;

import dev.ransu.cli.noise.texture.GodotShades;
import dev.ransu.cli.noise.texture.Surface;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How Godot's {@code get_image} draws a noise.
 *
 * @param texture the properties of the texture around the noise, if there is one
 */
record GodotPicture(Map<String, String> texture) {
    @Nullable
    GridSize size() {
        List<String> sides = Stream.of("width", "height", "depth")
                .map(texture::get)
                .filter(Objects::nonNull)
                .toList();
        return sides.isEmpty() ? null : GridSize.parse(String.join("x", sides));
    }

    boolean isInSpace() {
        return is("in_3d_space") || texture.containsKey("depth");
    }

    /** The same values, with Godot's black and white. */
    Surface shaded(Surface values, Layout layout, Notes notes) {
        boolean isNormalized = texture.isEmpty() || is("normalize");
        return new GodotShades(values, layout.atlas(), isNormalized, is("invert"), notes::add);
    }

    /** Names whatever else would change Godot's picture. */
    void noteOmissions(Layout layout, Notes notes) {
        if (isInSpace() && layout.space().dimensions() == 2) {
            notes.add(
                    "the texture samples the noise in 3D, but these points are 2D; give them a z, as in --origin 0,0,0");
        }
        if (is("seamless")) {
            notes.add("the texture's seamless is not applied, so the edges do not meet");
        }
        if (!texture.getOrDefault("color_ramp", "null").equals("null")) {
            notes.add("the texture's color_ramp is not applied; --ramp gives colours");
        }
        if (is("as_normal_map")) {
            notes.add(
                    "the texture's as_normal_map is not applied; --normal-map gives normals, with its own --strength");
        }
    }

    private boolean is(String property) {
        return Boolean.parseBoolean(texture.get(property));
    }
}
