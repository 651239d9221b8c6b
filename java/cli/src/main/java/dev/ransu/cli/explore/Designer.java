package dev.ransu.cli.explore;

import dev.ransu.cli.noise.NoisePreview;
import dev.ransu.cli.noise.NoiseRequest;
import dev.ransu.cli.noise.Preset;
import dev.ransu.cli.noise.format.Ramp;
import dev.ransu.cli.option.Names;
import java.io.IOException;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the noise panel shows. Its parameters are options of {@code ransu noise}, and {@code detail}. */
final class Designer {
    static final List<String> NOISES = List.of("perlin", "simplex", "value", "cellular", "white");
    static final List<String> FRACTALS = List.of("fbm", "ridged", "billow");
    static final List<String> RAMPS = List.of(Ramp.NAMES.split(", ", -1));

    /** The most pixels along a side of a preview. */
    private static final int MAX_DETAIL = 512;

    /** In place of a range: that of the values which the picture holds. */
    private static final String FITTED = "fit";

    record Start(String name, String ramp, String graph) {}

    record Preview(
            String image,
            int step,
            List<String> notes,
            @Nullable String range,
            @Nullable Double speed,
            String file,
            String command) {}

    private Designer() {}

    static List<Start> presets() {
        return Stream.of(Preset.values())
                .map(preset -> new Start(Names.of(preset), preset.ramp, preset.text()))
                .toList();
    }

    static Preview preview(Query query) throws IOException {
        int detail = query.all().containsKey("detail") ? query.whole("detail", 1, MAX_DETAIL) : MAX_DETAIL;
        NoiseRequest request = request(query);
        NoisePreview preview = NoisePreview.of(request, detail);
        return new Preview(
                dataUrl(preview.png()),
                preview.step(),
                preview.notes(),
                request.option("range"),
                preview.speed(),
                request.fileName(),
                request.commandText());
    }

    static NoiseRequest request(Query query) throws IOException {
        Map<String, String> options = new HashMap<>(query.all());
        options.remove("detail");
        options.putIfAbsent("size", "384x384");
        NoiseRequest request = NoiseRequest.of(options);
        return FITTED.equals(options.get("range")) || request.lacksRange()
                ? request.with("range", NoisePreview.rangeOf(request))
                : request;
    }

    static String dataUrl(byte[] png) {
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(png);
    }
}
