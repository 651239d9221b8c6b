package dev.ransu.compat;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reading {@code .tres} files. */
class GodotResourceTest {
    private static final String START = "[gd_resource type=\"FastNoiseLite\" format=3]\n\n[resource]\n";
    private static final GodotNoise USUAL = GodotNoise.of(0);
    private static final String TEXTURE = """
            [gd_resource type="NoiseTexture2D" load_steps=4 format=4 uid="uid://b1"]

            [ext_resource type="Gradient" uid="uid://c2" path="res://my ramp [1].tres" id="1_x"]

            [sub_resource type="FastNoiseLite" id="spare"]
            seed = 1

            [sub_resource type="FastNoiseLite" id="used"]
            seed = 25

            [resource]
            noise = SubResource("used")
            width = 1024
            color_ramp = ExtResource("1_x")
            invert = true
            """;

    @Test
    void skipsWhatCannotChangeTheNoise() {
        String text = "; Hills\n" + START + """
                resource_local_to_scene = true
                resource_name = "a \\" ; [resource]
                seed = 1"
                \tseed=3 ; was 2
                script = null
                metadata/_preview_in_3d_space_ = true
                "metadata/my notes" = {
                "a=b": Array[int]([1, 2]), ; (
                "c": &"d"
                }
                """;
        assertThat(GodotNoise.parse(text)).isEqualTo(GodotNoise.of(3));
        assertThat(GodotNoise.parse("\uFEFF" + text.replace("\n", " \r\n"))).isEqualTo(GodotNoise.of(3));
        assertThat(GodotNoise.parse(START.strip())).isEqualTo(USUAL);
        assertThat(GodotNoise.textureProperties(text)).isEmpty();
    }

    @Test
    void convertsValuesAsGodotDoes() {
        assertThat(read("seed = 4294967295")).isEqualTo(GodotNoise.of(-1));
        assertThat(read("seed = 1\nseed = 2.0")).isEqualTo(GodotNoise.of(2));
        assertThat(read("frequency = 2")).isEqualTo(USUAL.frequency(2));
        assertThat(read("domain_warp_enabled = 1")).isEqualTo(USUAL.domainWarpEnabled(true));
        assertThat(read("offset = Vector3( 1e-05, -0,\n3. )")).isEqualTo(USUAL.offset(1e-5f, 0, 3));
        // Just over half way between two floats, and as a double exactly half way.
        assertThat(read("frequency = 1.00000005960464478")).isEqualTo(USUAL.frequency(1));
    }

    @Test
    void readsTheNoiseThatATextureUses() {
        assertThat(GodotNoise.parse(TEXTURE)).isEqualTo(GodotNoise.of(25));
        assertThat(GodotNoise.textureProperties(TEXTURE))
                .containsEntry("width", "1024")
                .containsEntry("height", "512")
                .containsEntry("invert", "true")
                .containsEntry("color_ramp", "ExtResource(\"1_x\")")
                .doesNotContainKeys("noise", "depth");
        assertThat(GodotNoise.textureProperties(TEXTURE.replace("2D", "3D")))
                .containsEntry("height", "64")
                .containsEntry("depth", "64");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            frequncy = 0.5               | FastNoiseLite has no property 'frequncy'; did you mean 'frequency'?
            octaves = 3                  | did you mean 'fractal_octaves'?
            seed\u00a0= 3                | 'seed<U+00A0>'; did you mean 'seed'?
            frequency = 0,5              | frequency must be a finite number such as 0.5, not '0,5'
            frequency = nan              | frequency must be a finite number
            frequency = "0.5"            | frequency must be a finite number
            frequency = 1e39             | within the range of a float
            seed = 1.5                   | seed must be a whole number
            seed = 9223372036854775808   | 64-bit integer
            noise_type = 6               | noise_type must be from 0 to 5, not '6'
            fractal_type = 4             | from 0 to 3
            fractal_octaves = 0          | from 1 to 64
            domain_warp_enabled = True   | true or false
            offset = Vector2(1, 2)       | offset must be three finite numbers
            offset = Vector3(1, 2        | 'offset' lacks its )
            offset = Vector3(1, 2, 3))   | stray )
            resource_name = "a           | never closed
            resource_name = "a" seed = 1 | stray =
            script = ExtResource("1")    | has a script
            seed =                       | 'seed' has no value
            seed: 1                      | expected = after 'seed:'
            `# seed = 1`                 | a comment starts with ;
            <<<<<<< HEAD                 | expected = after '<<<<<<<'
            = 1                          | expected a property
            [resource]                   | follows [resource]
            """)
    void aBadPropertyIsRefusedByNameAndLine(String line, String cause) {
        assertRefused(START + line + "\nfractal_gain = 0.4\n", 4, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            NoiseTexture2D              | ShaderMaterial           | 1  | type is 'ShaderMaterial'
            NoiseTexture2D              | OpenSimplexNoise         | 1  | Godot 3's
            gd_resource                 | gd_scene                 | 1  | this is a scene
            [gd_resource                | RSRC                     | 1  | binary resource
            [gd_resource                | gd_resource              | 1  | expected [gd_resource
            format=4                    | format=5                 | 1  | format must be from 3 to 4
            id="spare"                  | id="used"                | 8  | a second [sub_resource]
            id="spare"                  | name="spare"             | 5  | has no id
            id="spare"]                 | id="spare" x]            | 5  | is damaged
            "FastNoiseLite" id="used"   | "Noise" id="used"        | 8  | type is 'Noise'
            [resource]                  | [node]                   | 11 | unexpected section 'node'
            SubResource("used")         | ExtResource("1_x")       | 12 | another file, 'res://my ramp [1].tres'
            SubResource("used")         | SubResource("lost")      | 12 | a SubResource of this file
            noise = SubResource("used") | seamless = true          | 11 | has no noise
            width = 1024                | widht = 1024             | 13 | did you mean 'width'?
            width = 1024                | width = 0                | 13 | width must be from 1
            ExtResource("1_x")          | 3                        | 14 | color_ramp must be
            """)
    void aBadFileIsRefusedByLine(String from, String to, int line, String cause) {
        assertRefused(TEXTURE.replace(from, to), line, cause);
    }

    @Test
    void aCutIsRefusedUnlessItFollowsAWholeProperty() {
        int whole = TEXTURE.indexOf("\nwidth");
        for (int end = 0; end < TEXTURE.length(); end++) {
            String cut = TEXTURE.substring(0, end);
            if (end >= whole && (cut.endsWith("\n") || cut.endsWith(")") || cut.endsWith("true"))) {
                assertThat(GodotNoise.parse(cut)).isEqualTo(GodotNoise.of(25));
            } else {
                assertThatIllegalArgumentException()
                        .as(cut)
                        .isThrownBy(() -> GodotNoise.parse(cut))
                        .withMessageStartingWith("line ");
            }
        }
    }

    @Test
    void otherEncodingsAndHugeFilesAreNamed() {
        assertRefused(new String(TEXTURE.getBytes(UTF_16), UTF_8), 1, "UTF-16");
        assertRefused(START + "metadata/a = " + "[".repeat(900_000), 4, "lacks its ]");
        assertRefused(START + "seed = " + "9".repeat(900_000) + "\n", 4, "999...'");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GodotNoise.parse(START + "\n".repeat(1_000_000)))
                .withMessageContaining("up to 1000000 characters");
    }

    private static GodotNoise read(String properties) {
        return GodotNoise.parse(START + properties + "\n");
    }

    private static void assertRefused(String text, int line, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GodotNoise.parse(text))
                .withMessageStartingWith("line " + line + ": ")
                .withMessageContaining(cause);
    }
}
