package dev.colonnade.samples.server;

import static java.util.Objects.requireNonNull;

import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.launcher.ServerGame;
import dev.colonnade.net.server.NetServer;
import dev.colonnade.samples.server.bots.BotPass;
import dev.colonnade.samples.server.bots.Bots;
import dev.colonnade.samples.server.realm.Realm;
import dev.colonnade.simulation.SimulationBuilder;
import java.lang.System.Logger.Level;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Starts the {@code server} sample. The launcher's engine has the first zone. Close it after the launcher has returned. */
@Command(description = "Hosts the arena's levels for many players, who join with arena --connect.")
public final class Server implements ServerGame, AutoCloseable {
    private static final System.Logger LOG = System.getLogger(Server.class.getName());

    /** The length of a run that only bots can find. */
    private static final int UNATTENDED_FRAMES = 600;

    private record Running(RealmServer server, @Nullable Bots bots, Tally tally, StopSignal signal) {}

    @Mixin
    private final ServerOptions options = new ServerOptions();

    private @Nullable Realm realm;

    /** The launcher sets its seed and threads, for all zones. */
    private @Nullable SimulationBuilder rules;

    private @Nullable Running running;
    private int clients;

    /** The steps of all clients together. */
    private long clientSteps;

    public Server() {}

    @Override
    public void checkOptions(Map<String, String> given) {
        options.check(given);
    }

    @Override
    public SimulationBuilder simulation() {
        realm = Realm.read();
        rules = realm.simulation();
        return rules;
    }

    @Override
    public void configure(EngineBuilder engine) {
        requireNonNull(realm).configure(engine);
    }

    @Override
    public void start(Engine engine) {
        BotPass pass = new BotPass();
        RealmServer server = new RealmServer(
                requireNonNull(realm),
                requireNonNull(rules),
                engine,
                plan -> options.applyTo(plan.authenticator(pass)));
        engine.onTeardown(() -> unwrapping(server::close));
        NetServer net = server.net();
        Bots bots = options.bots == 0 ? null : new Bots(realm, net, pass, options.bots);
        if (bots != null) {
            engine.onTeardown(bots::close);
        }
        running = new Running(server, bots, new Tally(server), new StopSignal(net::stop));
        engine.onStep(_ -> {
            clients = net.statistics().connected();
            clientSteps += clients;
        });
        if (options.state != null) {
            // A long run must not end in finding that it has nowhere to save.
            unwrapping(() -> net.save().join());
        }
        InetSocketAddress address = net.address();
        String host = address.getAddress().getHostAddress();
        LOG.log(Level.INFO, "Listening on " + (host.contains(":") ? "[" + host + "]" : host) + ":" + address.getPort());
    }

    @Override
    public void serve(Engine engine, OptionalInt frames) {
        Running run = requireNonNull(running);
        NetServer net = run.server().net();
        Bots bots = run.bots();
        if (frames.isPresent() || (bots != null && options.port == null)) {
            Runnable step = bots == null ? net::step : bots::step;
            for (int left = frames.orElse(UNATTENDED_FRAMES);
                    left > 0 && !run.signal().hasCome();
                    left--) {
                step.run();
            }
        } else if (bots == null) {
            net.run();
        } else {
            long stepNanos = Math.round(engine.simulation().stepSeconds() * 1e9);
            for (long due = System.nanoTime();
                    !run.signal().hasCome();
                    due = Math.max(due + stepNanos, System.nanoTime())) {
                LockSupport.parkNanos(due - System.nanoTime());
                bots.step();
            }
        }
    }

    @Override
    public Optional<String> failure() {
        return Optional.ofNullable(requireNonNull(running).bots())
                .flatMap(bots -> bots.audit().firstDesync());
    }

    @Override
    public Map<String, ?> figures(Engine engine) {
        Running run = requireNonNull(running);
        Bots bots = run.bots();
        NetServer.Statistics net = run.server().net().statistics();
        double clientSeconds = clientSteps * engine.simulation().stepSeconds();
        Map<String, Long> figures = new TreeMap<>(run.tally().figures());
        figures.put("clients", (long) clients);
        figures.put("bytesPerClientPerSecond", clientSteps == 0 ? 0 : Math.round(net.bytesSent() / clientSeconds));
        figures.put("refusedIntents", net.refusedIntents());
        figures.put("desyncs", bots == null ? 0 : bots.audit().desyncs());
        figures.put("fieldsCompared", bots == null ? 0 : bots.audit().fieldsCompared());
        figures.put(
                "corrections",
                bots == null
                        ? 0
                        : bots.all().stream()
                                .mapToLong(bot -> bot.client().statistics().corrections())
                                .sum());
        return figures;
    }

    @Override
    public void close() {
        if (running != null) {
            running.signal().close();
        }
    }

    /** Throws a save's failure as it is, which the launcher knows how to tell. */
    private static void unwrapping(Runnable saving) {
        try {
            saving.run();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
