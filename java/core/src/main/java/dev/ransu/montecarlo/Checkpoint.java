package dev.ransu.montecarlo;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;

/** Where and how often a run saves its work. The file always holds one whole checkpoint, whenever the process dies. */
record Checkpoint(Path file, String jobName, Duration interval) {

    /** Reads the saved subtrees; there are none if there is no file yet. */
    List<Tally.Subtree> load(Job job, Target target) {
        try (InputStream in = Files.newInputStream(file)) {
            return new CheckpointFormat(jobName, job, target).decode(in);
        } catch (NoSuchFileException _) {
            return List.of();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read the checkpoint " + file + ": " + e.getMessage(), e);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("cannot resume from " + file + ": " + e.getMessage(), e);
        }
    }

    void save(Job job, Target target, List<Tally.Subtree> subtrees) {
        Path partial = file.resolveSibling(file.getFileName() + ".partial");
        try {
            // A channel would close itself on an interrupted thread, which is just when the last save is made.
            try (FileOutputStream out = new FileOutputStream(partial.toFile())) {
                out.write(new CheckpointFormat(jobName, job, target).encode(subtrees));
                out.getFD().sync();
            }
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write the checkpoint " + file + ": " + e.getMessage(), e);
        }
    }
}
