package dev.colonnade.net.internal;

import static java.util.Objects.requireNonNullElse;

import dev.colonnade.net.Ending;
import dev.colonnade.net.Ending.Cause;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.timeout.ReadTimeoutException;
import io.netty.handler.timeout.ReadTimeoutHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** How both sides cut a stream into messages. */
public final class Framing {
    private Framing() {}

    public static EventLoopGroup threads(String name, int count) {
        return new MultiThreadIoEventLoopGroup(count, new DefaultThreadFactory(name, true), NioIoHandler.newFactory());
    }

    /** Lets what has been written go out, and waits for the threads to end. */
    public static void stop(EventLoopGroup threads) {
        threads.shutdownGracefully(0, 2, TimeUnit.SECONDS).awaitUninterruptibly();
    }

    /** Only a whole message puts off the timeout, so one that trickles in counts as silence. */
    public static void addTo(ChannelPipeline pipeline, int maxBytes, Duration timeout) {
        pipeline.addLast(new LengthFieldBasedFrameDecoder(
                maxBytes + Wire.LENGTH_BYTES, 0, Wire.LENGTH_BYTES, 0, Wire.LENGTH_BYTES));
        pipeline.addLast(new ReadTimeoutHandler(timeout.toMillis(), TimeUnit.MILLISECONDS));
    }

    /** A buffer for a message of this kind, with room for its length. */
    public static ByteBuf begin(Channel channel, byte kind) {
        return channel.alloc().ioBuffer().writeInt(0).writeByte(kind);
    }

    /** Gives what {@link #begin} started its length. */
    public static ByteBuf finish(ByteBuf message) {
        return message.setInt(0, message.readableBytes() - Wire.LENGTH_BYTES);
    }

    /** What went wrong with a connection, as a reason for ending it. */
    public static Ending endingOf(Throwable failure) {
        return switch (failure) {
            case ReadTimeoutException _ -> new Ending(Cause.TIMED_OUT, "nothing came for too long");
            case TooLongFrameException _ -> new Ending(Cause.OVER_LIMIT, "a message is over the limit on its size");
            case IndexOutOfBoundsException _ -> new Ending(Cause.MALFORMED, "a message is malformed: it is cut short");
            case IllegalArgumentException e -> new Ending(Cause.MALFORMED, "a message is malformed: " + e.getMessage());
            default -> new Ending(Cause.LOST, requireNonNullElse(failure.getMessage(), failure.toString()));
        };
    }
}
