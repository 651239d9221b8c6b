package dev.ransu.cli.io;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A closed pipe is known by what was written to, and never by the words of the error. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the system is asked there, which .ci/checks/windows.sh tests")
class SinkTest {
    private static final Place OUTPUT = new Place.Descriptor("standard output", Terminal.STDOUT, true);

    @ParameterizedTest
    @ValueSource(strings = {"Broken pipe", "The pipe is being closed", "Relais bris\u00e9 (pipe)", "Tubo roto"})
    void onlyAPipeClosesInAnyLanguage(String message) {
        assertThatThrownBy(() -> new Sink(new Failing(message, true), OUTPUT).write(1))
                .isInstanceOf(ClosedPipeException.class);
        assertThatThrownBy(() -> new Sink(new Failing(message, false), OUTPUT).write(1))
                .isExactlyInstanceOf(IOException.class)
                .hasMessage("cannot write standard output: " + message);
    }

    private record Failing(String message, boolean isPipe) implements SeekableByteChannel {
        @Override
        public int write(ByteBuffer bytes) throws IOException {
            throw new IOException(message);
        }

        @Override
        public long position() throws IOException {
            if (isPipe) {
                throw new IOException("Illegal seek");
            }
            return 0;
        }

        @Override
        public SeekableByteChannel position(long position) {
            throw new UnsupportedOperationException();
        }

        @Override
        public int read(ByteBuffer bytes) {
            throw new UnsupportedOperationException();
        }

        @Override
        public long size() {
            throw new UnsupportedOperationException();
        }

        @Override
        public SeekableByteChannel truncate(long size) {
            throw new UnsupportedOperationException();
        }

        @Override
        public boolean isOpen() {
            return true;
        }

        @Override
        public void close() {}
    }
}
