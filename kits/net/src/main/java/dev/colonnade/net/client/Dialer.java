package dev.colonnade.net.client;

import dev.colonnade.net.Credentials;
import dev.colonnade.net.Ending;
import dev.colonnade.net.Ending.Cause;
import dev.colonnade.net.internal.Framing;
import dev.colonnade.net.internal.Schema;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.ssl.SslHandler;
import io.netty.handler.timeout.IdleStateHandler;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;
import org.jspecify.annotations.Nullable;

/** Opens a client's connections, on a thread that they share. */
final class Dialer implements AutoCloseable {
    private static final int MAX_MESSAGE_BYTES = 32 << 20;
    private static final int HEARTBEAT_MILLIS = 250;

    private final Schema schema;
    private final Credentials credentials;
    private final Duration timeout;
    private final @Nullable SSLContext tls;
    private final InetSocketAddress server;
    private final EventLoopGroup thread = Framing.threads("colonnade-client", 1);

    Dialer(ClientBuilder plan, Schema schema, InetSocketAddress server) {
        this.schema = schema;
        credentials = plan.credentials;
        timeout = plan.timeout;
        tls = plan.tls;
        this.server = server;
    }

    Link dial() {
        Link link = new Link(schema, credentials);
        ChannelFuture connecting = new Bootstrap()
                .group(thread)
                .channel(NioSocketChannel.class)
                .option(ChannelOption.TCP_NODELAY, true)
                .option(ChannelOption.AUTO_CLOSE, false)
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, (int) timeout.toMillis())
                .handler(new ChannelInitializer<SocketChannel>() {
                    @Override
                    protected void initChannel(SocketChannel channel) {
                        equip(channel.pipeline(), link);
                    }
                })
                .connect(server);
        link.setChannel(connecting.channel());
        connecting.addListener(done -> {
            if (!done.isSuccess()) {
                link.end(new Ending(
                        Cause.LOST,
                        "cannot connect to " + server.getHostString() + ":" + server.getPort() + ": "
                                + Framing.endingOf(done.cause()).reason()));
            }
        });
        return link;
    }

    @Override
    public void close() {
        Framing.stop(thread);
    }

    private void equip(ChannelPipeline pipeline, Link link) {
        if (tls != null) {
            SSLEngine engine = tls.createSSLEngine(server.getHostString(), server.getPort());
            engine.setUseClientMode(true);
            SSLParameters parameters = engine.getSSLParameters();
            parameters.setEndpointIdentificationAlgorithm("HTTPS");
            engine.setSSLParameters(parameters);
            pipeline.addLast(new SslHandler(engine));
        }
        Framing.addTo(pipeline, MAX_MESSAGE_BYTES, timeout);
        pipeline.addLast(new IdleStateHandler(0, HEARTBEAT_MILLIS, 0, TimeUnit.MILLISECONDS), link);
    }
}
