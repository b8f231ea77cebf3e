package dev.colonnade.net.server;

import dev.colonnade.net.Credentials;
import dev.colonnade.net.internal.Framing;
import dev.colonnade.net.internal.Schema;
import dev.colonnade.net.internal.Wire;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One client's socket. The network's thread checks and parses all that comes, so the server's thread gets only whole steps. */
final class Connection extends SimpleChannelInboundHandler<ByteBuf> {
    private static final System.Logger LOG = System.getLogger(NetServer.class.getName());

    /** Messages that may come at once. A client stops sending long before, when it gets no answer. */
    private static final int BURST = 512;

    private static final int MESSAGES_PER_STEP = 2;

    private final Channel channel;
    private final Schema schema;
    private final Duration timeout;
    private final Authenticator authenticator;
    private final Consumer<Connection> arrivals;
    private final Queue<ClientStep> steps = new ConcurrentLinkedQueue<>();
    private final AtomicInteger waiting = new AtomicInteger();
    private final AtomicInteger allowance = new AtomicInteger(BURST);
    private final AtomicReference<@Nullable String> ending = new AtomicReference<>();
    private volatile String account = "";
    private boolean greeted;
    private long lastSequence;

    Connection(
            Channel channel,
            Schema schema,
            Duration timeout,
            Authenticator authenticator,
            Consumer<Connection> arrivals) {
        this.channel = channel;
        this.schema = schema;
        this.timeout = timeout;
        this.authenticator = authenticator;
        this.arrivals = arrivals;
    }

    String account() {
        return account;
    }

    /** Why it has ended, or null. */
    @Nullable
    String ending() {
        return ending.get();
    }

    /** Lets the client send some more. It is called in each step, so the limit on messages follows the server's own pace. */
    void allowMore() {
        if (allowance.get() < BURST && waiting() < BURST) {
            allowance.addAndGet(MESSAGES_PER_STEP);
        }
    }

    int waiting() {
        return waiting.get();
    }

    /** There must be one {@link #waiting}. */
    ClientStep take() {
        waiting.decrementAndGet();
        return steps.remove();
    }

    ByteBuf begin(byte kind) {
        return Framing.begin(channel, kind);
    }

    /** Returns the bytes that were sent. */
    int send(ByteBuf message) {
        if (channel.isActive() && !channel.isWritable()) {
            end("it reads too slowly");
        }
        if (ending() != null) {
            message.release();
            return 0;
        }
        return Framing.send(channel, message);
    }

    void end(String reason) {
        end(reason, List.of());
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, ByteBuf in) {
        if (ending() != null) {
            return;
        } else if (allowance.decrementAndGet() < 0) {
            end("it sends too many messages");
            return;
        }
        byte kind = in.readByte();
        if (!greeted && kind == Wire.HELLO) {
            greeted = true;
            greet(in);
        } else if (kind == Wire.STEP && !account.isEmpty()) {
            ClientStep step = ClientStep.read(in, schema, ++lastSequence);
            steps.add(step);
            waiting.incrementAndGet();
        } else if (!greeted || kind != Wire.HEARTBEAT || in.isReadable()) {
            throw new IllegalArgumentException("its kind, " + kind + ", has no place here");
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        ending.compareAndSet(null, "the connection was closed");
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
        end(Framing.reasonOf(failure));
    }

    private void greet(ByteBuf in) {
        if (in.readInt() != Wire.MAGIC) {
            throw new IllegalArgumentException("it is not from a Colonnade client");
        }
        long version = Wire.readNumber(in);
        if (version != Wire.VERSION) {
            end("the client has version " + version + " of the wire format, and the server has " + Wire.VERSION);
        } else if (!Arrays.equals(Wire.readBytes(in), schema.fingerprint())) {
            end("the client's protocol is not the server's", schema.describe());
        } else {
            Credentials who = new Credentials(Wire.readText(in), Wire.readText(in));
            Wire.checkEnd(in);
            Thread judge = Thread.startVirtualThread(() -> authenticate(who));
            var late = channel.eventLoop().schedule(this::endUnlessKnown, timeout.toMillis(), TimeUnit.MILLISECONDS);
            channel.closeFuture().addListener(_ -> {
                late.cancel(false);
                judge.interrupt();
            });
        }
    }

    private void authenticate(Credentials who) {
        try {
            account = authenticator.authenticate(who).orElse("");
        } catch (RuntimeException e) {
            LOG.log(Level.WARNING, "The authenticator has failed for '" + who + "'", e);
        }
        if (account.isEmpty()) {
            end("the server does not accept these credentials");
        } else {
            arrivals.accept(this);
        }
    }

    private void endUnlessKnown() {
        if (account.isEmpty()) {
            end("checking the credentials took too long");
        }
    }

    private void end(String reason, List<String> protocol) {
        if (ending.compareAndSet(null, reason)) {
            LOG.log(Level.DEBUG, () -> channel.remoteAddress() + " is dropped: " + reason);
            ByteBuf goodbye = begin(Wire.GOODBYE);
            Wire.writeText(goodbye, reason);
            protocol.forEach(line -> Wire.writeText(goodbye, line));
            Framing.send(channel, goodbye);
            // Waiting for a client to read its goodbye would let it keep its connection.
            var _ = channel.close();
        }
    }
}
