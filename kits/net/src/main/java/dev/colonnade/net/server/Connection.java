package dev.colonnade.net.server;

import dev.colonnade.net.Credentials;
import dev.colonnade.net.Ending;
import dev.colonnade.net.Ending.Cause;
import dev.colonnade.net.internal.Framing;
import dev.colonnade.net.internal.Goodbye;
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
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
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
    private final AtomicLong bytesReceived;
    private final Queue<ClientStep> steps = new ConcurrentLinkedQueue<>();
    private final AtomicInteger waiting = new AtomicInteger();
    private final AtomicInteger allowance = new AtomicInteger(BURST);
    private final AtomicReference<@Nullable Ending> ending = new AtomicReference<>();
    private volatile String account = "";
    private CompletableFuture<Void> judged = CompletableFuture.completedFuture(null);
    private boolean greeted;
    private long lastSequence;

    Connection(
            Channel channel,
            Schema schema,
            Duration timeout,
            Authenticator authenticator,
            Consumer<Connection> arrivals,
            AtomicLong bytesReceived) {
        this.bytesReceived = bytesReceived;
        this.channel = channel;
        this.schema = schema;
        this.timeout = timeout;
        this.authenticator = authenticator;
        this.arrivals = arrivals;
    }

    String account() {
        return account;
    }

    /** Runs something once no authenticator is at work for it. Only the network's thread may call it. */
    void whenJudged(Runnable action) {
        var _ = judged.whenComplete((_, _) -> action.run());
    }

    /** Why it has ended, or null. */
    @Nullable
    Ending ending() {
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
            end(Cause.OVER_LIMIT, "it reads too slowly");
        }
        if (ending() != null) {
            message.release();
            return 0;
        }
        int size = message.readableBytes();
        write(message);
        return size;
    }

    void end(Cause cause, String reason) {
        end(new Ending(cause, reason), List.of());
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, ByteBuf in) {
        if (ending() != null) {
            return;
        } else if (allowance.decrementAndGet() < 0) {
            end(Cause.OVER_LIMIT, "it sends too many messages");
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
            bytesReceived.addAndGet(Wire.LENGTH_BYTES + in.writerIndex());
        } else if (!greeted || kind != Wire.HEARTBEAT || in.isReadable()) {
            throw new IllegalArgumentException("its kind, " + kind + ", has no place here");
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        ending.compareAndSet(null, new Ending(Cause.LOST, "the connection was closed"));
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
        end(Framing.endingOf(failure), List.of());
    }

    private void greet(ByteBuf in) {
        if (in.readInt() != Wire.MAGIC) {
            throw new IllegalArgumentException("it is not from a Colonnade client");
        }
        long version = Wire.readNumber(in);
        if (version != Wire.VERSION) {
            end(
                    Cause.OTHER_VERSION,
                    "the client has version %d of the wire format, and the server has %d: update the %s"
                            .formatted(version, Wire.VERSION, version < Wire.VERSION ? "client" : "server"));
        } else if (!Arrays.equals(Wire.readBytes(in), schema.fingerprint())) {
            end(new Ending(Cause.OTHER_PROTOCOL, "the client's protocol is not the server's"), schema.describe());
        } else {
            Credentials who = new Credentials(Wire.readText(in), Wire.readText(in));
            Wire.checkEnd(in);
            CompletableFuture<Void> done = new CompletableFuture<>();
            judged = done;
            Thread judge = Thread.startVirtualThread(() -> {
                try {
                    authenticate(who);
                } finally {
                    done.complete(null);
                }
            });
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
            end(Cause.CREDENTIALS_REFUSED, "the server does not accept these credentials");
        } else {
            arrivals.accept(this);
        }
    }

    /** It does not wait, and a failure ends the connection. */
    private void write(ByteBuf message) {
        var _ = channel.writeAndFlush(Framing.finish(message), channel.voidPromise());
    }

    private void endUnlessKnown() {
        if (account.isEmpty()) {
            end(Cause.TIMED_OUT, "checking the credentials took too long");
        }
    }

    private void end(Ending why, List<String> protocol) {
        if (ending.compareAndSet(null, why)) {
            LOG.log(Level.DEBUG, () -> channel.remoteAddress() + " is dropped: " + why.reason());
            ByteBuf goodbye = begin(Wire.GOODBYE);
            new Goodbye(why, protocol).write(goodbye);
            write(goodbye);
            // Waiting for a client to read its goodbye would let it keep its connection.
            var _ = channel.close();
        }
    }
}
