package dev.ransu.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.Backend;
import dev.ransu.compat.NumpyGenerator;
import dev.ransu.sample.Sobol;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import org.junit.jupiter.api.Test;

/** The libraries read their resources while other code closes the JVM's cached copy of their jars. */
class JarCacheTest {
    @Test
    void theNativeLibraryLoads() throws Exception {
        try (var loader = new ClosingLoader()) {
            Class<?> backend = loader.loadClass(Backend.class.getName());
            Object status = backend.getMethod("status")
                    .invoke(backend.getField("NATIVE").get(null));
            assertThat(status).isEqualTo(Backend.NATIVE.status());
        }
    }

    /** Point 1 is the centre of the cube. */
    @Test
    void theSobolTableLoads() throws Exception {
        try (var loader = new ClosingLoader()) {
            Class<?> sobol = loader.loadClass(Sobol.class.getName());
            double[] point = new double[2];
            sobol.getMethod("fill", long.class, double[].class)
                    .invoke(sobol.getMethod("of", int.class).invoke(null, 2), 1L, point);
            assertThat(point).containsExactly(0.5, 0.5);
        }
    }

    /** The value is {@code numpy.random.default_rng(42).standard_normal()}. */
    @Test
    void numpysTableLoads() throws Exception {
        try (var loader = new ClosingLoader()) {
            Class<?> numpy = loader.loadClass(NumpyGenerator.class.getName());
            Object generator = numpy.getMethod("defaultRng", long.class).invoke(null, 42L);
            assertThat(numpy.getMethod("standardNormal").invoke(generator)).isEqualTo(0.30471707975443135);
        }
    }

    /** Loads Ransu afresh, and closes the cached jar at the worst moment: as soon as a resource has been opened. */
    private static final class ClosingLoader extends URLClassLoader {
        ClosingLoader() throws MalformedURLException {
            super(new URL[] {jar("core"), jar("compat")}, getPlatformClassLoader());
        }

        private static URL jar(String module) throws MalformedURLException {
            String file = "java/%1$s/target/ransu-%1$s-%2$s.jar".formatted(module, Checkout.VERSION);
            return Checkout.ROOT.resolve(file).toUri().toURL();
        }

        @Override
        public URL findResource(String name) {
            URL resource = super.findResource(name);
            try {
                return resource == null ? null : URL.of(URI.create("closing:/" + name), new ClosingHandler(resource));
            } catch (MalformedURLException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private static final class ClosingHandler extends URLStreamHandler {
        private final URL resource;

        ClosingHandler(URL resource) {
            this.resource = resource;
        }

        @Override
        protected URLConnection openConnection(URL url) {
            return new URLConnection(url) {
                @Override
                public void connect() {}

                @Override
                public InputStream getInputStream() throws IOException {
                    URLConnection reader = resource.openConnection();
                    reader.setUseCaches(getUseCaches());
                    InputStream in = reader.getInputStream();
                    ((JarURLConnection) resource.openConnection()).getJarFile().close();
                    return in;
                }
            };
        }
    }
}
