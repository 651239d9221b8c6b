package dev.ransu.compat;

import static dev.ransu.compat.TresEntry.fault;
import static dev.ransu.compat.TresEntry.shown;

import dev.ransu.compat.TresScanner.Section;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The noise that a {@code .tres} file holds.
 *
 * @param texture the properties of the texture around it, if there is one
 */
record GodotResource(GodotNoise noise, Map<String, String> texture) {
    private static final String NOISE = "FastNoiseLite";
    private static final List<String> TYPES = List.of(NOISE, "NoiseTexture2D", "NoiseTexture3D");
    private static final String HINT = "; in Godot, save the noise as a .tres file of its own";

    static GodotResource parse(String tres) {
        List<Section> sections = TresScanner.sections(tres);
        String type = typeOf(sections.getFirst());
        Map<String, Section> parts = partsOf(sections);
        Section main = sections.getLast();
        if (type.equals(NOISE)) {
            return new GodotResource(GodotProperties.noise(main.properties()), Map.of());
        }
        Map<String, String> texture = GodotProperties.texture(type, main.properties());
        return new GodotResource(GodotProperties.noise(noiseOf(main, parts).properties()), texture);
    }

    private static String typeOf(Section header) {
        if (!header.tag().equals("gd_resource")) {
            throw fault(
                    header.line(),
                    header.tag().equals("gd_scene")
                            ? "this is a scene" + HINT
                            : "a .tres file starts with gd_resource, not " + shown(header.tag()));
        }
        String type = header.required("type").unquoted();
        if (!TYPES.contains(type)) {
            throw fault(
                    header.line(),
                    "the resource's type is " + shown(type) + ", not FastNoiseLite, NoiseTexture2D or NoiseTexture3D"
                            + (type.equals("OpenSimplexNoise") ? "; that is Godot 3's, another algorithm" : HINT));
        }
        header.attribute("format").ifPresent(format -> format.whole(3, 4));
        requireNoProperties(header);
        return type;
    }

    /** Checks the order of the sections, and returns those between the first and the last by their tags and ids. */
    private static Map<String, Section> partsOf(List<Section> sections) {
        var parts = new HashMap<String, Section>();
        for (int i = 1; i < sections.size(); i++) {
            Section section = sections.get(i);
            switch (section.tag()) {
                case "resource" -> {
                    if (i + 1 < sections.size()) {
                        Section extra = sections.get(i + 1);
                        throw fault(extra.line(), "the section " + shown(extra.tag()) + " follows [resource]");
                    }
                    return parts;
                }
                case "ext_resource" -> requireNoProperties(section);
                case "sub_resource" -> {}
                default -> throw fault(section.line(), "unexpected section " + shown(section.tag()));
            }
            String id = section.required("id").unquoted();
            if (parts.put(section.tag() + id, section) != null) {
                throw fault(section.line(), "a second [" + section.tag() + "] has the id " + shown(id));
            }
        }
        Section last = sections.getLast();
        throw fault(
                last.properties().isEmpty()
                        ? last.line()
                        : last.properties().getLast().line(),
                "the file ends before its [resource] section, so it may be cut short");
    }

    private static Section noiseOf(Section texture, Map<String, Section> parts) {
        TresEntry entry = texture.properties().reversed().stream()
                .filter(property -> property.name().equals("noise"))
                .findFirst()
                .orElseThrow(() -> fault(texture.line(), "the texture has no noise"));
        Optional<Section> outside = entry.reference("ExtResource").map(id -> parts.get("ext_resource" + id));
        if (outside.isPresent()) {
            String path = outside.get().required("path").unquoted();
            throw fault(entry.line(), "the noise is in another file, " + shown(path) + "; read that one");
        }
        Section noise = entry.reference("SubResource")
                .map(id -> parts.get("sub_resource" + id))
                .orElseThrow(() -> entry.mustBe("a SubResource of this file"));
        TresEntry type = noise.required("type");
        if (!type.unquoted().equals(NOISE)) {
            throw fault(noise.line(), "the noise's type is " + shown(type.unquoted()) + ", not " + NOISE);
        }
        return noise;
    }

    private static void requireNoProperties(Section section) {
        if (!section.properties().isEmpty()) {
            TresEntry stray = section.properties().getFirst();
            throw fault(stray.line(), shown(stray.name()) + " is in no [resource] or [sub_resource] section");
        }
    }
}
