package dev.ransu.bench;

import dev.ransu.Backend;
import dev.ransu.Seed;
import dev.ransu.cli.Main;
import dev.ransu.cli.io.Terminal;
import dev.ransu.noise.Noise;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A tiling 4096x4096 six-octave 16-bit PNG, written to memory. Scores are the time of one picture. Ransu's includes
 * parsing the command and making the noise, while ImageIO is handed the finished pixels.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2)
@Measurement(iterations = 5)
public class PngWriting extends Suite {
    private static final int SIDE = 4096;
    private static final String COMMAND =
            "noise --type perlin --seed 1 --size 4096x4096 --octaves 6 --tile --format png16 --threads ";

    private final ByteArrayOutputStream file = new ByteArrayOutputStream(2 * SIDE * SIDE);
    private BufferedImage pixels = new BufferedImage(1, 1, BufferedImage.TYPE_USHORT_GRAY);

    @Setup
    public void readBack() throws IOException {
        require(Backend.preferred() == Backend.NATIVE, "the native backend runs");
        ImageIO.setUseCache(false); // Or it would go through a temporary file.
        int ours = ransu(2);
        pixels = ImageIO.read(new ByteArrayInputStream(file.toByteArray()));
        Noise noise = Noise.perlin(Seed.of(1)).fbm(6).tile(SIDE, SIDE);
        for (int i = 0; i < SIDE; i++) {
            require(
                    pixels.getRaster().getSample(i, i, 0) == Math.round((noise.at(i, i) + 1.0) / 2 * 0xffff),
                    "the picture holds the noise");
        }
        require(ours <= 1.1 * imageIo(), "the speed is not bought with a larger file");
    }

    @Benchmark
    @Beside("imageIo")
    public int twoThreads() {
        return ransu(2);
    }

    @Benchmark
    @Beside("imageIo")
    public int oneThread() {
        return ransu(1);
    }

    @Benchmark
    public int imageIo() throws IOException {
        file.reset();
        require(ImageIO.write(pixels, "png", file), "ImageIO has a PNG writer");
        return file.size();
    }

    private int ransu(int threads) {
        file.reset();
        var terminal = new Terminal(
                InputStream.nullInputStream(), Channels.newChannel(file), OutputStream.nullOutputStream(), _ -> false);
        require(Main.run(terminal, (COMMAND + threads).split(" ")) == 0, "the command succeeds");
        return file.size();
    }
}
