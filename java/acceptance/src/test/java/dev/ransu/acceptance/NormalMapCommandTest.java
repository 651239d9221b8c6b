package dev.ransu.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.noise.Grid;
import dev.ransu.noise.Noise;
import dev.ransu.noise.NormalMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The command has code of its own for normals, since it also maps spheres and writes 16 bits. */
class NormalMapCommandTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theLibraryAndTheCommandGiveTheSamePixels(boolean greenDown, @TempDir Path folder) throws IOException {
        Path file = folder.resolve("normals.png");
        var command = new ArrayList<>(List.of(
                "noise --preset terrain --size 300x270 --origin -40,9 --normal-map --strength 55.5".split(" ")));
        command.addAll(List.of("-o", file.toString()));
        NormalMap map = NormalMap.of(Noise.parse(Checkout.read(Path.of("presets/terrain.noise"))), 55.5);
        if (greenDown) {
            command.add("--green-down");
            map = map.greenDown();
        }
        Outcome.ofRansu(command).ok();

        int[] pixels = new int[300 * 270];
        map.fill(pixels, Grid.of(-40, 9, 300, 270));
        assertThat(pixels).isEqualTo(ImageIO.read(file.toFile()).getRGB(0, 0, 300, 270, null, 0, 300));
    }
}
