import java.io.IOException;
import java.io.InputStream;

/**
 * Runs a command, closes its output after a megabyte, and exits with its status. Wine's cmd cannot do this, since its
 * pipes are temporary files.
 */
public final class ClosesPipe {
    private ClosesPipe() {}

    public static void main(String[] command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (InputStream output = process.getInputStream()) {
            output.skipNBytes(1 << 20);
        }
        System.exit(process.waitFor());
    }
}
