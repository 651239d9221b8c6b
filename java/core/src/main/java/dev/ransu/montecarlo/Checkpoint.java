package dev.ransu.montecarlo;

import java.nio.file.Path;
import java.time.Duration;

/** Where, under what name and how often a run saves its work. */
record Checkpoint(Path file, String jobName, Duration interval) {

    IllegalArgumentException refusal(String why) {
        return new IllegalArgumentException("cannot resume from " + file + ": " + why);
    }
}
