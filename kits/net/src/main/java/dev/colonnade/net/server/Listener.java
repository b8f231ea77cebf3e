package dev.colonnade.net.server;

import dev.colonnade.net.Ending.Cause;
import dev.colonnade.net.internal.Framing;
import dev.colonnade.net.internal.Schema;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.ssl.SslHandler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import org.jspecify.annotations.Nullable;

/** Accepts connections within the limits, on a thread of its own, and queues those that have said who they are. */
final class Listener implements AutoCloseable {
    private final Schema schema;
    private final ServerLimits limits;
    private final Authenticator authenticator;
    private final @Nullable SSLContext tls;
    private final Queue<Connection> arrivals = new ConcurrentLinkedQueue<>();
    private final EventLoopGroup thread = Framing.threads("colonnade-server", 1);

    /** One that has closed counts until its authenticator returns, so that a client cannot pile those up. */
    private final Map<Connection, InetAddress> open = new ConcurrentHashMap<>();

    private final AtomicLong bytesReceived = new AtomicLong();
    private final InetSocketAddress address;

    Listener(ServerBuilder plan, Schema schema) {
        this.schema = schema;
        limits = plan.limits;
        authenticator = plan.authenticator;
        tls = plan.tls;
        ChannelFuture bound = new ServerBootstrap()
                .group(thread)
                .channel(NioServerSocketChannel.class)
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childOption(
                        ChannelOption.WRITE_BUFFER_WATER_MARK,
                        new WriteBufferWaterMark(limits.backlogBytes(), limits.backlogBytes()))
                .childHandler(new ChannelInitializer<SocketChannel>() {
                    @Override
                    protected void initChannel(SocketChannel channel) {
                        accept(channel);
                    }
                })
                .bind(plan.address)
                .awaitUninterruptibly();
        if (!bound.isSuccess()) {
            Framing.stop(thread);
            throw new UncheckedIOException(
                    "The server cannot listen on " + plan.address + ": "
                            + Framing.endingOf(bound.cause()).reason(),
                    new IOException(bound.cause()));
        }
        address = (InetSocketAddress) bound.channel().localAddress();
    }

    InetSocketAddress address() {
        return address;
    }

    long bytesReceived() {
        return bytesReceived.get();
    }

    @Nullable
    Connection nextArrival() {
        return arrivals.poll();
    }

    int waiting() {
        return arrivals.size();
    }

    @Override
    public void close() {
        thread.submit(() -> List.copyOf(open.keySet())
                        .forEach(connection -> connection.end(Cause.SHUT_DOWN, "the server has shut down")))
                .awaitUninterruptibly();
        Framing.stop(thread);
    }

    private void accept(SocketChannel channel) {
        InetAddress from = channel.remoteAddress().getAddress();
        Connection connection =
                new Connection(channel, schema, limits.timeout(), authenticator, arrivals::add, bytesReceived);
        if (open.size() >= limits.connections()
                || Collections.frequency(open.values(), from) >= limits.connectionsPerAddress()) {
            // A reason in TLS would cost a handshake.
            if (tls == null) {
                connection.end(Cause.FULL, "the server has too many connections");
            } else {
                var _ = channel.close();
            }
            return;
        }
        open.put(connection, from);
        channel.closeFuture()
                .addListener(_ -> connection.whenJudged(() -> {
                    open.remove(connection);
                    arrivals.remove(connection);
                }));
        if (tls != null) {
            SSLEngine engine = tls.createSSLEngine();
            engine.setUseClientMode(false);
            channel.pipeline().addLast(new SslHandler(engine));
        }
        Framing.addTo(channel.pipeline(), limits.messageBytes(), limits.timeout());
        channel.pipeline().addLast(connection);
    }
}
