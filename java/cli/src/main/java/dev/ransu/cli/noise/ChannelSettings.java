package dev.ransu.cli.noise;

import static dev.ransu.cli.option.BadInput.require;

import dev.ransu.Seed;
import dev.ransu.cli.noise.SurfaceOptions.Context;
import dev.ransu.cli.noise.SurfaceOptions.Seeding;
import dev.ransu.cli.noise.texture.Channel;
import dev.ransu.cli.option.Converters;
import dev.ransu.cli.option.SeedOptions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** The value of {@code --red} and its like: options by their names, such as {@code type=cellular seed=2}. */
record ChannelSettings(Map<String, String> options) {
    static final ChannelSettings NONE = new ChannelSettings(Map.of());

    private static final class Parsed {
        @Mixin
        final SurfaceOptions surface = new SurfaceOptions();

        @Mixin
        final SeedOptions seed = new SeedOptions();
    }

    /** A space starts another setting only before {@code NAME=}, so a file's name may hold spaces. */
    static ChannelSettings parse(String text) {
        var options = new LinkedHashMap<String, String>();
        for (String setting : text.strip().split("\\s+(?=[\\w-]+=)", -1)) {
            String[] parts = setting.split("=", 2);
            require(
                    parts.length == 2 && parts[0].matches("[a-z][a-z-]*"),
                    "'" + setting
                            + "' is not NAME=VALUE; a channel looks like seed=2 or \"type=cellular frequency=0.05\"");
            require(options.put("--" + parts[0], parts[1]) == null, parts[0] + " is given twice");
        }
        return new ChannelSettings(options);
    }

    /** The channel of that name. These settings override the shared ones, or replace them all if they name a noise. */
    Channel channel(String name, SurfaceOptions shared, SeedOptions sharedSeed, Context context) {
        boolean isOwnNoise = Stream.of("--type", "--graph", "--preset").anyMatch(options::containsKey);
        try {
            Parsed own = over(isOwnNoise ? List.of() : shared.given());
            Seeding seeding;
            if (own.seed.isGiven()) {
                seeding = new Seeding(true, own.seed::seed);
            } else if (own.surface.isGraph() && !sharedSeed.isGiven()) {
                // A graph that the channels share must still differ among them.
                seeding = new Seeding(!isOwnNoise, () -> Seed.of(0).child(name));
            } else {
                seeding = new Seeding(
                        !isOwnNoise || sharedSeed.isGiven(),
                        () -> sharedSeed.seed().child(name));
            }
            return own.surface.channel(seeding, context);
        } catch (IllegalArgumentException | UnsupportedOperationException | ParameterException e) {
            throw new IllegalArgumentException("the " + name + " channel: " + e.getMessage(), e);
        }
    }

    private Parsed over(List<OptionSpec> inherited) {
        var parsed = new Parsed();
        CommandLine line = Converters.install(new CommandLine(parsed)).setExpandAtFiles(false);
        for (String option : options.keySet()) {
            require(
                    line.getCommandSpec().findOption(option) != null && !option.equals("--stream"),
                    "'" + option.substring(2)
                            + "' is not one of the options that choose a noise, its seed or its range");
        }
        var all = new LinkedHashMap<String, String>();
        inherited.forEach(option -> all.put(option.longestName(), String.join(",", option.originalStringValues())));
        all.putAll(options);
        line.parseArgs(all.entrySet().stream()
                .map(option -> option.getKey() + "=" + option.getValue())
                .toArray(String[]::new));
        return parsed;
    }
}
