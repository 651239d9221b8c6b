package dev.ransu.cli.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ProgressTest {
    private long now;

    @Test
    void longWorkShowsABarAndWipesIt() {
        String bar = "work [#######-----------------------]  25%  1:30 left";
        assertThat(quarterDoneAfter(30, true)).isEqualTo(bar + "\r" + " ".repeat(bar.length()) + "\r");
    }

    @Test
    void shortWorkShowsNothing() {
        assertThat(quarterDoneAfter(0, true)).isEmpty();
    }

    @Test
    void aLogFileGetsNothing() {
        assertThat(quarterDoneAfter(30, false)).isEmpty();
    }

    private String quarterDoneAfter(long seconds, boolean watched) {
        var text = new StringWriter();
        try (var progress = new Progress(new PrintWriter(text), () -> watched, "work", 100, () -> now)) {
            now += seconds * 1_000_000_000;
            progress.advance(25);
        }
        return text.toString();
    }
}
