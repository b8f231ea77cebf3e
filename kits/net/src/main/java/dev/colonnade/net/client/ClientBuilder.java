package dev.colonnade.net.client;

import dev.colonnade.net.Credentials;
import dev.colonnade.net.Protocol;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/** Describes a client. */
public final class ClientBuilder {
    final Protocol protocol;
    final ClientWorld world;
    final Set<String> running = new HashSet<>();
    Credentials credentials = Credentials.guest("guest");
    Duration timeout = Duration.ofSeconds(10);
    int delaySteps;

    @Nullable
    SSLContext tls;

    ClientBuilder(Protocol protocol, ClientWorld world) {
        this.protocol = protocol;
        this.world = world;
        delaySteps = 2 * protocol.updateSteps();
    }

    /** The default is a new guest. */
    public ClientBuilder credentials(Credentials who) {
        credentials = who;
        return this;
    }

    /** Speaks only TLS, and checks the server's certificate against the context's trust and the host's name. */
    public ClientBuilder tls(SSLContext context) {
        tls = context;
        return this;
    }

    /** The longest that connecting, or the server's silence, may last. The default is 10 seconds. */
    public ClientBuilder timeout(Duration silence) {
        if (silence.toMillis() < 1 || silence.toDays() > 0) {
            throw new IllegalArgumentException("A timeout must be from a millisecond to a day, not " + silence);
        }
        timeout = silence;
        return this;
    }

    /** How far in the past other entities are shown, so that they move smoothly. The default is two updates; 0 shows each as it comes. */
    public ClientBuilder interpolationDelay(int steps) {
        if (steps < 0 || steps > 8 * protocol.updateSteps()) {
            throw new IllegalArgumentException(
                    "The delay must be from 0 to " + 8 * protocol.updateSteps() + " steps, not " + steps);
        }
        delaySteps = steps;
        return this;
    }

    /**
     * Lets more systems and behaviors run among the replicas, where otherwise only transforms, animation, particles and sound do. They
     * should write nothing that the server sends. A name that a zone lacks ends the connection, with the nearest that it has.
     *
     * @param names of classes, such as {@code Footsteps}, or of single systems, such as {@code Footsteps.kickDust}
     */
    public ClientBuilder keepRunning(String... names) {
        running.addAll(List.of(names));
        return this;
    }

    /** Starts connecting, and returns at once. The client belongs to the calling thread, as its simulations must. */
    public NetClient connect(InetSocketAddress server) {
        return new NetClient(this, server);
    }
}
