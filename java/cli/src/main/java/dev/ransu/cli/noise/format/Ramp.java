package dev.ransu.cli.noise.format;

import static dev.ransu.cli.option.BadInput.require;

import dev.ransu.cli.option.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Colours at positions from 0 to 1, blended in straight lines between them. Alpha is not premultiplied. */
public record Ramp(List<Stop> stops) {
    /** A colour at its position. */
    public record Stop(double position, int rgba) {
        /** Red, green, blue or alpha, from 0 to 255. */
        int channel(int channel) {
            return (rgba >> (24 - 8 * channel)) & 0xff;
        }
    }

    public static final String NAMES = "gray, terrain, fire, sky, diverging, marble, wood, water";
    public static final Ramp GRAY = new Ramp(List.of(new Stop(0, 0x000000ff), new Stop(1, 0xffffffff)));

    private static final int ALPHA = 3;

    private static final Map<String, String> NAMED = Map.of(
            "gray", "000,fff",
            "grey", "000,fff",
            "terrain", "0.25:0a2a5e,0.49:3c87c8,0.5:e0d29a,0.52:6aa84f,0.6:2d6a32,0.67:7a6a55,0.75:fff",
            "fire", "0.15:000,0.4:a01000,0.6:ff8000,0.75:ffe040,0.9:fff",
            "sky", "0.4:2f6fd0,0.52:8db8ec,0.7:fff",
            "diverging", "1f4fa8,f7f7f7,b81d24",
            "marble", "0:3d4048,0.35:8d9099,0.7:dad9d6,1:f8f6f1",
            "wood", "0:4f2c14,0.45:96602f,1:dbab6d",
            "water", "0:06507e,0.3:1189b4,0.7:8fe0ea,1:fff");

    /** Reads a name, {@code COLOUR,COLOUR,...} or {@code POSITION:COLOUR,...}. */
    public static Ramp parse(String text) {
        String[] parts = NAMED.getOrDefault(text.toLowerCase(Locale.ROOT), text).split(",", -1);
        require(parts.length > 1, "'" + text + "' is not one of " + NAMES + ", nor a list of colours like 000,f80,fff");
        boolean placed = parts[0].contains(":");
        var stops = new ArrayList<Stop>();
        for (String part : parts) {
            int colon = part.indexOf(':');
            require((colon >= 0) == placed, "give every colour a position, or none");
            double position = placed ? Numbers.real(part.substring(0, colon)) : stops.size() / (parts.length - 1.0);
            require(
                    position >= (stops.isEmpty() ? 0 : stops.getLast().position()) && position <= 1,
                    "positions must rise, from 0 to 1");
            stops.add(new Stop(position, colour(part.substring(colon + 1).strip())));
        }
        return new Ramp(List.copyOf(stops));
    }

    /** 3 if every colour is opaque, and otherwise 4. */
    int channels() {
        return stops.stream().allMatch(stop -> stop.channel(ALPHA) == 0xff) ? 3 : 4;
    }

    /** The channels from 0 to {@code top}, for each of {@code levels} positions at even steps. */
    char[] table(int levels, int top) {
        int channels = channels();
        char[] table = new char[channels * levels];
        int next = 0;
        for (int level = 0; level < levels; level++) {
            double position = level / (levels - 1.0);
            while (next < stops.size() && stops.get(next).position() <= position) {
                next++;
            }
            Stop before = stops.get(Math.max(next - 1, 0));
            Stop after = stops.get(Math.min(next, stops.size() - 1));
            double gap = after.position() - before.position();
            double share = gap == 0 ? 0 : (position - before.position()) / gap;
            for (int c = 0; c < channels; c++) {
                double blend = before.channel(c) + share * (after.channel(c) - before.channel(c));
                table[channels * level + c] = (char) Math.round(blend * top / 0xff);
            }
        }
        return table;
    }

    private static int colour(String text) {
        String digits = text.replaceFirst("^#", "");
        require(
                digits.matches("\\p{XDigit}{3,4}|(\\p{XDigit}{2}){3,4}"),
                "'" + text + "' is not a colour like f80 or ff8800, or with alpha like f808 or ff880080");
        String pairs = digits.length() <= 4 ? digits.replaceAll("\\w", "$0$0") : digits;
        return Integer.parseUnsignedInt(pairs.length() == 6 ? pairs + "ff" : pairs, 16);
    }
}
