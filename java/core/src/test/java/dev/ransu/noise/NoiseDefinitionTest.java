package dev.ransu.noise;

import static org.assertj.core.api.Assertions.assertThat;

import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NoiseDefinitionTest {
    /** The check values of docs/noise-definition.md, which a Python port of that page computed. */
    @ParameterizedTest
    @CsvSource({
        "0, 0.5524502, -0.22046635, -0.065856874",
        "1, , -0.24876033, 0.514744",
        "2, , 0.17289695, -0.33301303",
        "3, , 0.35385418, 0.6537851",
        "4, , 0.83976954, 0.78103745",
        "5, , 0.48591533, 0.12725241",
        "6, , 0.40364945, 0.38926739",
        "7, 0.80916095, 0.47316647, 0.20122194"
    })
    void matchesThePublishedValues(int kind, @Nullable Float line, float plane, float space) {
        Noise noise = kind < Noises.kinds().size()
                ? Noises.kinds().get(kind).frequency(0.13).fbm(3)
                : Noise.white(Noises.SEED);
        if (line != null) {
            assertThat(noise.at(12.5)).isEqualTo(line);
        }
        assertThat(noise.at(12.5, -3)).isEqualTo(plane);
        assertThat(noise.at(12.5, -3, 1e9)).isEqualTo(space);
    }
}
