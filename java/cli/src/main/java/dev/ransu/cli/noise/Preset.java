package dev.ransu.cli.noise;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ransu.cli.io.Resources;
import dev.ransu.cli.option.Names;
import dev.ransu.noise.Noise;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The graph files in presets/, which the jar holds too. */
public enum Preset {
    TERRAIN("terrain"),
    CLOUDS("sky"),
    MARBLE("marble"),
    WOOD("wood"),
    CAUSTICS("water");

    private static final Map<Preset, Noise> PARSED = new ConcurrentHashMap<>();

    /** The name of the ramp that it was designed for. */
    public final String ramp;

    Preset(String ramp) {
        this.ramp = ramp;
    }

    /** The file's text. */
    public String text() {
        return new String(Resources.read(Preset.class, "presets/" + Names.of(this) + ".noise"), UTF_8);
    }

    Noise noise() {
        return PARSED.computeIfAbsent(this, preset -> Noise.parse(preset.text()));
    }
}
