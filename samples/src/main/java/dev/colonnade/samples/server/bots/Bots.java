package dev.colonnade.samples.server.bots;

import static java.util.Objects.requireNonNull;

import dev.colonnade.net.client.NetClient;
import dev.colonnade.net.server.NetServer;
import dev.colonnade.samples.server.realm.Predictors;
import dev.colonnade.samples.server.realm.Realm;
import dev.colonnade.samples.server.realm.RealmProtocol;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/**
 * Bots that take turns with a server, on its thread and over real sockets. Each turn waits for the messages of the last, so a run repeats
 * whatever the machine's speed, and each update is audited while the server is still at its tick.
 */
public final class Bots implements AutoCloseable {
    /** The longest wait for a message. Give the server as much, since nothing is sent while a level loads. */
    public static final Duration PATIENCE = Duration.ofMinutes(1);

    /** As many as the server lets in. */
    private static final int JOINING_PER_STEP = 4;

    private static final long NAP_NANOS = 20_000;

    private final NetServer server;
    private final BotPass pass;
    private final int count;
    private final Predictors predictors;
    private final Audit audit;
    private final List<Bot> bots = new ArrayList<>();
    private final Set<Bot> awaitingUpdate = new HashSet<>();
    private Map<Long, NetServer.Member> members = Map.of();

    /**
     * They join in the first steps.
     *
     * @param pass the server's authenticator
     */
    public Bots(Realm realm, NetServer server, BotPass pass, int count) {
        this.server = server;
        this.pass = pass;
        this.count = count;
        audit = new Audit(RealmProtocol.PROTOCOL, server);
        predictors = new Predictors(realm);
    }

    /** Those that have connected so far. */
    public List<Bot> all() {
        return List.copyOf(bots);
    }

    public Audit audit() {
        return audit;
    }

    /**
     * Lets each bot act, steps the server once, and lets them hear its update if it has sent one.
     *
     * @throws UncheckedIOException if a bot's connection has ended, or a message has not come
     */
    public void step() {
        int sent = 0;
        for (Bot bot : bots) {
            sent += bot.step() ? 1 : 0;
        }
        awaitServer(sent);
        // One at a time, so that they come in their order.
        for (int i = 0; i < JOINING_PER_STEP && bots.size() < count; i++) {
            join();
            awaitServer(++sent);
        }
        long bytesBefore = server.statistics().bytesSent();
        server.step();
        if (server.statistics().bytesSent() > bytesBefore) {
            hearUpdate();
        }
    }

    @Override
    public void close() {
        bots.forEach(Bot::close);
        predictors.close();
    }

    private void join() {
        InetSocketAddress address = server.address();
        if (address.getAddress().isAnyLocalAddress()) {
            address = new InetSocketAddress(InetAddress.getLoopbackAddress(), address.getPort());
        }
        Bot bot = new Bot(bots.size() + 1, predictors, address, pass, PATIENCE);
        bots.add(bot);
        NetClient client = bot.client();
        client.onUpdate(tick -> {
            NetServer.Member player = requireNonNull(members.get(client.networkIdOf(client.avatar())));
            if (tick == player.simulation().tick()) {
                awaitingUpdate.remove(bot);
                audit.compare(client, player);
            }
        });
    }

    private void awaitServer(int messages) {
        await(() -> server.waiting() >= messages, "The bots' messages have not reached the server");
    }

    private void hearUpdate() {
        audit.forget();
        members = server.members().stream()
                .collect(Collectors.toMap(member -> member.avatar().networkId(), member -> member));
        awaitingUpdate.addAll(bots);
        for (Bot bot : bots) {
            await(
                    () -> {
                        bot.client().poll();
                        return !awaitingUpdate.contains(bot);
                    },
                    "The server's update has not reached " + bot);
            bot.hearEvents();
        }
    }

    private void await(BooleanSupplier condition, String otherwise) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            for (Bot bot : bots) {
                bot.client().ending().ifPresent(ending -> {
                    throw failure("The connection of " + bot + " has ended: " + ending.reason());
                });
            }
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw failure(otherwise + " in " + PATIENCE.toSeconds() + " seconds");
            }
            LockSupport.parkNanos(NAP_NANOS);
        }
    }

    private static UncheckedIOException failure(String message) {
        return new UncheckedIOException(message, new IOException(message));
    }
}
