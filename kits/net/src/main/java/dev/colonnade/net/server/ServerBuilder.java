package dev.colonnade.net.server;

import dev.colonnade.ecs.SaveException;
import dev.colonnade.net.Protocol;
import dev.colonnade.simulation.Migrations;
import dev.colonnade.simulation.Simulation;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/** Describes a server. Its simulations stay the caller's to close, after the server. */
public final class ServerBuilder {
    record Hosted(Simulation simulation, Runnable step) {}

    record Saving(Path file, double everySeconds, Migrations migrations) {}

    final Protocol protocol;
    final Avatars avatars;
    final List<Hosted> zones = new ArrayList<>();
    InetSocketAddress address = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    Authenticator authenticator = Authenticator.GUESTS;
    ServerLimits limits = ServerLimits.DEFAULTS;

    @Nullable
    SSLContext tls;

    @Nullable
    Simulation absent;

    double lingerSeconds;

    @Nullable
    Saving saving;

    ServerBuilder(Protocol protocol, Avatars avatars) {
        this.protocol = protocol;
        this.avatars = avatars;
    }

    /** Adds a zone under its simulation's name. New players start in the first. All have one length of step, and each its own bus. */
    public ServerBuilder zone(Simulation simulation) {
        return zone(simulation, simulation::step);
    }

    /** The same for one that something else steps, such as an engine's {@code undrawnFrame}. */
    public ServerBuilder zone(Simulation simulation, Runnable step) {
        zones.add(new Hosted(simulation, step));
        return this;
    }

    /** Listens on this port of the loopback address, which only this machine reaches. The default, 0, is any that is free. */
    public ServerBuilder port(int port) {
        return bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
    }

    /** Listens on any address, such as one that other machines reach. */
    public ServerBuilder bind(InetSocketAddress local) {
        address = local;
        return this;
    }

    public ServerBuilder authenticator(Authenticator judge) {
        authenticator = judge;
        return this;
    }

    /** Accepts only TLS, with the context's key. */
    public ServerBuilder tls(SSLContext context) {
        tls = context;
        return this;
    }

    public ServerBuilder limits(ServerLimits bounds) {
        limits = bounds;
        return this;
    }

    /**
     * Takes an avatar out of its zone once its player has been away for so long. Without this, it stays where it was.
     *
     * @param store an empty simulation with a name of its own that knows the avatars' classes. It is saved, and never stepped.
     */
    public ServerBuilder keepAbsentIn(Simulation store, double afterSeconds) {
        if (!(afterSeconds >= 0)) {
            throw new IllegalArgumentException("An avatar lingers for 0 seconds or more, not " + afterSeconds);
        }
        absent = store;
        lingerSeconds = afterSeconds;
        return this;
    }

    /** Resumes from this file if it exists, and saves to it every so many seconds of game time and on closing. One server at a time may have it. */
    public ServerBuilder saveTo(Path file, double everySeconds, Migrations migrations) {
        if (!(everySeconds > 0)) {
            throw new IllegalArgumentException("The seconds between saves must be positive, not " + everySeconds);
        }
        saving = new Saving(file, everySeconds, migrations);
        return this;
    }

    /**
     * Loads the save and starts to listen. The server belongs to the calling thread, as its simulations must.
     *
     * @throws UncheckedIOException if the address is taken, or the save cannot be read or is another server's
     * @throws SaveException if the save is damaged, is newer or does not fit; the file is then left as it is
     */
    public NetServer start() {
        if (zones.isEmpty()) {
            throw new IllegalStateException("A server needs a zone");
        }
        List<Simulation> all = simulations();
        if (all.stream().map(Simulation::name).distinct().count() < all.size()) {
            throw new IllegalStateException("A server's simulations need different names: "
                    + all.stream().map(Simulation::name).toList());
        } else if (zones.stream()
                        .map(zone -> zone.simulation().bus())
                        .distinct()
                        .count()
                < zones.size()) {
            throw new IllegalStateException("Each zone needs a bus of its own, and so an engine of its own");
        } else if (zones.stream()
                        .map(zone -> zone.simulation().stepSeconds())
                        .distinct()
                        .count()
                > 1) {
            throw new IllegalStateException("All zones must have one length of step");
        }
        return NetServer.start(this);
    }

    List<Simulation> simulations() {
        return Stream.concat(zones.stream().map(Hosted::simulation), Stream.ofNullable(absent))
                .toList();
    }
}
