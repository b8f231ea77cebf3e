package dev.colonnade.samples.server;

import static java.util.Objects.requireNonNullElse;

import dev.colonnade.net.server.ServerBuilder;
import dev.colonnade.net.server.ServerLimits;
import dev.colonnade.samples.server.bots.Bots;
import dev.colonnade.samples.server.realm.Realm;
import dev.colonnade.simulation.Migrations;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that only the server has. */
@SuppressWarnings("FieldCanBeFinal") // picocli sets them.
final class ServerOptions {
    private static final double SAVE_SECONDS = 30;
    private static final int MAX_PORT = 65_535;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port; 0 is any free one. The default is " + Realm.DEFAULT_PORT
                    + ", or 0 with --bots or --frames.")
    @Nullable
    Integer port;

    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            description =
                    "The address to listen on, such as 0.0.0.0 to let other machines in. The default is the loopback address.")
    InetAddress bind = InetAddress.getLoopbackAddress();

    @Option(
            names = "--state",
            paramLabel = "FILE",
            description = "Resume from this file if it exists, and save to it every 30 seconds and at the end.")
    @Nullable
    Path state;

    @Option(
            names = "--bots",
            paramLabel = "N",
            description = "Also run N scripted clients, and compare what they see with the server.")
    int bots;

    /** Whether the run is one that nobody is expected to join. */
    private boolean isTrial;

    /** Throws {@link IllegalArgumentException} for what cannot be honoured. */
    void check(Map<String, String> given) {
        String report = given.getOrDefault("--report", "-");
        String problem = null;
        if (port != null && (port < 0 || port > MAX_PORT)) {
            problem = "--port must be from 0 to " + MAX_PORT + ", not " + port;
        } else if (bots < 0 || bots > Seats.COUNT) {
            problem = "--bots must be from 0 to " + Seats.COUNT + ", not " + bots;
        } else if (state != null && resolved(state).equals(resolved(Path.of(report)))) {
            problem = "--state and --report name the same file";
        } else if (state != null && given.containsKey("--seed") && Files.exists(state)) {
            problem = state + " brings its own seed, so --seed cannot go with it";
        }
        if (problem != null) {
            throw new IllegalArgumentException(problem);
        }
        isTrial = bots > 0 || given.containsKey("--frames");
    }

    void applyTo(ServerBuilder server) {
        server.bind(new InetSocketAddress(bind, requireNonNullElse(port, isTrial ? 0 : Realm.DEFAULT_PORT)));
        if (state != null) {
            server.saveTo(state, SAVE_SECONDS, Migrations.NONE);
        }
        if (bots > 0) {
            server.limits(limitsFor(bots));
        }
    }

    /** Bots all come from one address. */
    static ServerLimits limitsFor(int bots) {
        ServerLimits usual = RealmServer.LIMITS;
        return usual.withConnections(usual.connections(), usual.connectionsPerAddress() + bots)
                .withTimeout(Bots.PATIENCE);
    }

    private static Path resolved(Path file) {
        return file.toAbsolutePath().normalize();
    }
}
