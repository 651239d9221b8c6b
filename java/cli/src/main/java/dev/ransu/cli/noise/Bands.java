package dev.ransu.cli.noise;

import dev.ransu.cli.io.Progress;
import dev.ransu.cli.io.Sink;
import dev.ransu.cli.noise.format.Encoder;
import dev.ransu.cli.noise.texture.Atlas;
import dev.ransu.cli.noise.texture.Texture;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Makes and encodes bands of values on several threads, and writes them in order. The cuts do not depend on the threads,
 * so neither do the bytes.
 */
record Bands(Atlas atlas, Texture texture, Encoder encoder, int threads) {
    private static final int BAND_VALUES = 1 << 18;

    /** Bounds the memory, however many threads there are and however slow the reader is. */
    private static final int MAX_PENDING_VALUES = 1 << 23;

    /** The room that a pixel's four coordinates take, in floats. A grid needs none. */
    private static final int SPHERE_VALUES = 8;

    void writeTo(Sink sink, Progress progress) throws IOException {
        int length = bandPixels();
        int weight = texture.channels() + (atlas.pages().isSphere() ? SPHERE_VALUES : 0);
        int maxPending = Math.clamp(MAX_PENDING_VALUES / weight / length, 1, 2 * threads);
        long size = atlas.size();
        var pending = new ArrayDeque<CompletableFuture<Encoder.Band>>();
        encoder.begin(sink);
        try (ExecutorService workers = Executors.newFixedThreadPool(Math.min(threads, maxPending))) {
            long started = 0;
            for (long written = 0; written < size; written += length) {
                for (; started < size && pending.size() < maxPending; started += length) {
                    long first = started;
                    int count = (int) Math.min(length, size - first);
                    pending.add(CompletableFuture.supplyAsync(
                            () -> encoder.encode(atlas.band(texture, first, count)), workers));
                }
                await(pending.remove()).writeTo(sink);
                progress.advance(Math.min(length, size - written));
            }
        }
        encoder.end(sink);
    }

    /** Whole rows, unless a row is longer than a band and the format lets it be cut. */
    private int bandPixels() {
        int pixels = BAND_VALUES / texture.channels();
        int width = atlas.width();
        return width > pixels && !encoder.needsRows() ? pixels : Math.max(1, pixels / width) * width;
    }

    private static Encoder.Band await(CompletableFuture<Encoder.Band> band) {
        try {
            return band.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
