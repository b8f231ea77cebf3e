package dev.colonnade.samples.arena.online;

import dev.colonnade.net.server.Authenticator;
import dev.colonnade.samples.server.RealmServer;
import dev.colonnade.samples.server.realm.Realm;
import java.net.InetSocketAddress;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;

/** The server sample on a thread of its own, at about its real speed. It refuses the name "banned". */
final class Host implements AutoCloseable {
    static final Realm REALM = Realm.read();

    private final Queue<Consumer<RealmServer>> tasks = new ConcurrentLinkedQueue<>();
    private final Thread thread = Thread.ofPlatform().daemon().unstarted(this::run);
    private volatile boolean closed;

    Host() {
        thread.start();
    }

    InetSocketAddress address() {
        return ask(server -> server.net().address());
    }

    /** Runs it between two steps. */
    <T> T ask(Function<RealmServer, T> question) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        tasks.add(server -> answer.completeAsync(() -> question.apply(server), Runnable::run));
        return answer.orTimeout(2, TimeUnit.MINUTES).join();
    }

    @Override
    public void close() {
        closed = true;
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void run() {
        Authenticator door =
                who -> who.name().equals("banned") ? Optional.empty() : Authenticator.GUESTS.authenticate(who);
        try (RealmServer server = new RealmServer(REALM, REALM.simulation(), null, plan -> plan.authenticator(door))) {
            Pacer pacer = new Pacer();
            while (!closed) {
                server.net().step();
                for (Consumer<RealmServer> task = tasks.poll(); task != null; task = tasks.poll()) {
                    task.accept(server);
                }
                pacer.await(server.zone(Realm.COURTYARD).stepSeconds());
            }
        }
    }
}
