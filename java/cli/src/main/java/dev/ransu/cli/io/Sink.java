package dev.ransu.cli.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * An unbuffered stream that also takes native buffers without a copy, and whose errors name the destination. Closing it
 * does nothing: the channel belongs to whoever opened it.
 */
public final class Sink extends OutputStream {
    private static final long RETRY_NANOS = 200_000;

    private final WritableByteChannel channel;
    private final Place place;
    private @Nullable IOException failure;

    Sink(WritableByteChannel channel, Place place) {
        this.channel = channel;
        this.place = place;
    }

    /** Writes all that remains of {@code bytes}. */
    public void write(ByteBuffer bytes) throws IOException {
        try {
            while (bytes.hasRemaining()) {
                if (channel.write(bytes) == 0) {
                    LockSupport.parkNanos(RETRY_NANOS); // A full pipe that our parent left non-blocking.
                }
            }
        } catch (IOException e) {
            failure = isPipe()
                    ? new ClosedPipeException(e)
                    : new IOException(Reasons.cannot("write", place.name(), e), e);
            throw failure;
        }
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        write(ByteBuffer.wrap(bytes, offset, length));
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value});
    }

    void rethrowUnlessPipeClosed() throws IOException {
        if (failure != null && !(failure instanceof ClosedPipeException)) {
            throw failure;
        }
    }

    /**
     * Java reports a closed pipe only as text in the user's language. But a pipe has no other way to fail, and except
     * on Windows it has no position.
     */
    private boolean isPipe() {
        if (WindowsStreams.canBeAsked()) {
            return place instanceof Place.Descriptor stream
                    && !stream.isInMemory()
                    && WindowsStreams.isPipe(stream.number());
        }
        try {
            return channel instanceof SeekableByteChannel file && file.position() < 0;
        } catch (IOException cannotSeek) {
            return true;
        }
    }
}
