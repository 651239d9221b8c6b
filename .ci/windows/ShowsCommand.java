import dev.ransu.cli.noise.NoiseRequest;
import java.util.Map;

/** Prints a command as the page of {@code ransu explore} shows it. The page's server cannot start under Wine 8. */
public final class ShowsCommand {
    private ShowsCommand() {}

    public static void main(String[] unused) {
        String graph = "ransu-noise 1 a = perlin(seed(1).child(\"x\")) * 2 + value(2).frequency(0.1, 0.2) return a";
        var options = Map.of("graph", graph, "size", "9x7", "origin", "-3,4", "format", "r16");
        System.out.print(NoiseRequest.of(options).commandText());
    }
}
