package dev.colonnade.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.net.internal.Wire;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.List;

/** One end of a loopback socket, whose messages a test writes and reads itself. */
final class Peer implements AutoCloseable {
    private final SocketChannel socket;
    private final ByteBuf unread = Unpooled.buffer();
    private boolean ended;

    Peer(SocketChannel socket) throws IOException {
        this.socket = socket;
        socket.setOption(StandardSocketOptions.TCP_NODELAY, true).configureBlocking(false);
    }

    static Peer to(InetSocketAddress address) {
        try {
            return new Peer(SocketChannel.open(address));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static ServerSocketChannel listen() throws IOException {
        ServerSocketChannel door =
                ServerSocketChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        door.configureBlocking(false);
        return door;
    }

    static Peer accept(ServerSocketChannel door) throws IOException {
        try (Selector selector = Selector.open()) {
            door.register(selector, SelectionKey.OP_ACCEPT);
            assertThat(selector.select(30_000)).as("the connections").isOne();
            return new Peer(door.accept());
        }
    }

    /** A message with its length in front. */
    static byte[] framed(byte[] message) {
        return ByteBuffer.allocate(Wire.LENGTH_BYTES + message.length)
                .putInt(message.length)
                .put(message)
                .array();
    }

    void send(byte[] message) {
        write(framed(message));
    }

    /** What the other end no longer takes is lost. */
    void write(byte[] bytes) {
        ByteBuffer left = ByteBuffer.wrap(bytes);
        Party.await(() -> {
            try {
                socket.write(left);
                return !left.hasRemaining();
            } catch (IOException _) {
                return true;
            }
        });
    }

    void stopWriting() throws IOException {
        socket.shutdownOutput();
    }

    /** The whole messages that have come since the last call, without their lengths. */
    List<byte[]> receive() {
        try {
            int read;
            do {
                read = unread.writeBytes(socket, 8192);
            } while (read > 0);
            ended = read < 0;
        } catch (IOException _) {
            ended = true;
        }
        List<byte[]> messages = new ArrayList<>();
        while (unread.isReadable(Wire.LENGTH_BYTES)
                && unread.isReadable(Wire.LENGTH_BYTES + unread.getInt(unread.readerIndex()))) {
            messages.add(ByteBufUtil.getBytes(unread.readSlice(unread.readInt())));
        }
        unread.discardReadBytes();
        return messages;
    }

    /** As of the last {@link #receive}. */
    boolean hasEnded() {
        return ended;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
