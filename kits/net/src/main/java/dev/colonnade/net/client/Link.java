package dev.colonnade.net.client;

import static java.util.Objects.requireNonNull;

import dev.colonnade.net.Credentials;
import dev.colonnade.net.Ending;
import dev.colonnade.net.Ending.Cause;
import dev.colonnade.net.internal.Framing;
import dev.colonnade.net.internal.Goodbye;
import dev.colonnade.net.internal.Schema;
import dev.colonnade.net.internal.Wire;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.timeout.IdleStateEvent;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** One connection to the server. The network's thread queues what comes, for the game's thread to take. */
final class Link extends SimpleChannelInboundHandler<ByteBuf> {
    private static final long MAX_WAITING_BYTES = 64 << 20;

    /** What the queue itself takes for each message. */
    private static final int OVERHEAD_BYTES = 64;

    private final Schema schema;
    private final Credentials credentials;
    private final Queue<byte[]> messages = new ConcurrentLinkedQueue<>();
    private final AtomicInteger waiting = new AtomicInteger();
    private final AtomicLong waitingBytes = new AtomicLong();
    private final AtomicReference<@Nullable Ending> ending = new AtomicReference<>();
    private volatile @Nullable Channel channel;
    private boolean abandoned;

    Link(Schema schema, Credentials credentials) {
        this.schema = schema;
        this.credentials = credentials;
    }

    void setChannel(Channel opened) {
        channel = opened;
    }

    /** Whether it has ended, and all that came before has been taken. */
    boolean isOver() {
        return ending() != null && waiting() == 0;
    }

    @Nullable
    Ending ending() {
        return ending.get();
    }

    int waiting() {
        return abandoned ? 0 : waiting.get();
    }

    /** A welcome that can be read, or an update. There must be one {@link #waiting}. */
    ByteBuf take() {
        byte[] message = messages.remove();
        waiting.decrementAndGet();
        waitingBytes.addAndGet(-message.length - OVERHEAD_BYTES);
        return Unpooled.wrappedBuffer(message);
    }

    ByteBuf begin(byte kind) {
        return Framing.begin(requireNonNull(channel), kind);
    }

    /** A failure is left for reading to find, since the server's reason may still be on its way. */
    void send(ByteBuf message) {
        var _ = requireNonNull(channel).writeAndFlush(Framing.finish(message));
    }

    /** Ends it from the game's thread, which takes nothing more. */
    void abandon(Cause cause, String reason) {
        Ending why = new Ending(cause, reason);
        if (!isOver()) {
            ending.set(why);
        }
        abandoned = true;
        end(why);
    }

    void end(Ending why) {
        ending.compareAndSet(null, why);
        Channel open = channel;
        if (open != null) {
            var _ = open.close();
        }
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        channel = context.channel();
        ByteBuf hello = begin(Wire.HELLO).writeInt(Wire.MAGIC);
        Wire.writeNumber(hello, Wire.VERSION);
        Wire.writeBytes(hello, schema.fingerprint());
        Wire.writeText(hello, credentials.name());
        Wire.writeText(hello, credentials.secret());
        send(hello);
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, ByteBuf in) {
        if (ending() != null) {
            return;
        }
        byte[] message = ByteBufUtil.getBytes(in);
        byte kind = in.readByte();
        switch (kind) {
            case Wire.GOODBYE -> end(Goodbye.read(in).comparedWith(schema.describe()));
            case Wire.WELCOME -> {
                var _ = Welcome.read(in);
                queue(message);
            }
            case Wire.UPDATE -> queue(message);
            default -> throw new IllegalArgumentException("there is no kind " + kind);
        }
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof IdleStateEvent && context.channel().isActive()) {
            send(begin(Wire.HEARTBEAT));
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        end(new Ending(Cause.LOST, "the connection was closed"));
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
        end(Framing.endingOf(failure));
    }

    private void queue(byte[] message) {
        if (waitingBytes.addAndGet(message.length + OVERHEAD_BYTES) > MAX_WAITING_BYTES) {
            end(new Ending(Cause.OVER_LIMIT, "the client has not been polled for too long"));
        } else {
            messages.add(message);
            waiting.incrementAndGet();
        }
    }
}
