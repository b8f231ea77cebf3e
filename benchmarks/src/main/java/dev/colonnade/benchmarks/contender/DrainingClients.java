package dev.colonnade.benchmarks.contender;

import dev.colonnade.net.Protocol;
import dev.colonnade.net.internal.Schema;
import dev.colonnade.net.internal.Wire;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;

/** Sockets that say hello to a server, and then only read. Real clients would take the processor from it. */
final class DrainingClients implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 30_000;

    private final Selector selector;
    private final ByteBuffer sink = ByteBuffer.allocateDirect(1 << 16);
    private long bytesRead;

    DrainingClients(InetSocketAddress server, Protocol protocol, int count) {
        byte[] fingerprint = new Schema(protocol).fingerprint();
        try {
            selector = Selector.open();
            for (int i = 0; i < count; i++) {
                SocketChannel socket = SocketChannel.open(server);
                socket.write(hello(fingerprint, "player " + i));
                socket.configureBlocking(false).register(selector, SelectionKey.OP_READ);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads until so many bytes have come to all of them together. */
    void readUntil(long bytes) {
        try {
            while (bytesRead < bytes) {
                if (selector.select(PATIENCE_MILLIS) == 0) {
                    throw new IOException("The server has stopped sending");
                }
                for (SelectionKey key : selector.selectedKeys()) {
                    int read = ((SocketChannel) key.channel()).read(sink.clear());
                    if (read < 0) {
                        throw new IOException("The server has closed a connection");
                    }
                    bytesRead += read;
                }
                selector.selectedKeys().clear();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try (selector) {
            for (SelectionKey key : selector.keys()) {
                key.channel().close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** With an empty secret. Each number is small enough for one byte. */
    private static ByteBuffer hello(byte[] fingerprint, String name) {
        ByteBuffer out = ByteBuffer.allocate(128)
                .putInt(0)
                .put(Wire.HELLO)
                .putInt(Wire.MAGIC)
                .put((byte) Wire.VERSION);
        out.put((byte) fingerprint.length).put(fingerprint);
        out.put((byte) name.length())
                .put(name.getBytes(StandardCharsets.US_ASCII))
                .put((byte) 0);
        return out.putInt(0, out.position() - Wire.LENGTH_BYTES).flip();
    }
}
