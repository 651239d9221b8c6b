import java.io.IOException;

/** Runs the CMake command in its arguments, if there is a CMake. Maven's exec plugin would fail the build without one. */
class RunIfInstalled {
    public static void main(String[] command) throws InterruptedException {
        try {
            System.exit(new ProcessBuilder(command).inheritIO().start().waitFor());
        } catch (IOException notFound) {
            System.err.println(
                    "ransu: the native backend is left out, as it needs CMake (apt install cmake, or brew install cmake)");
        }
    }
}
