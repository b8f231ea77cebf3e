package dev.colonnade.samples.arena.online;

import dev.colonnade.net.Ending;
import dev.colonnade.net.client.NetClient;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Keeps a client joined: it waits for the first welcome, and after a loss tries again for a minute. */
final class Connection {
    private static final System.Logger LOG = System.getLogger(Connection.class.getName());
    private static final Duration JOIN_PATIENCE = Duration.ofMinutes(2);
    private static final double RETRY_SECONDS = 2;
    private static final int RETRIES = 30;

    private final NetClient client;
    private boolean hasJoined;
    private int rejoins;
    private int retries;
    private double secondsToRetry;
    private String loss = "";
    private @Nullable String failure;

    Connection(NetClient client) {
        this.client = client;
    }

    /** Returns once the player is in a zone, or that has failed. */
    void join() {
        long start = System.nanoTime();
        while (client.state() == NetClient.State.JOINING && System.nanoTime() - start < JOIN_PATIENCE.toNanos()) {
            LockSupport.parkNanos(Duration.ofMillis(2).toNanos());
            client.poll();
        }
        hasJoined = client.state() == NetClient.State.PLAYING;
        if (!hasJoined) {
            failure = "The server cannot be joined: "
                    + client.ending().map(Ending::reason).orElse("it does not let the player in");
        }
    }

    /** Takes what has come. Call it in each frame, with its real seconds. */
    void poll(double seconds) {
        client.poll();
        if (client.state() == NetClient.State.PLAYING && isLost()) {
            LOG.log(System.Logger.Level.INFO, "Connected again");
            loss = "";
            rejoins++;
        } else if (client.state() == NetClient.State.ENDED && failure == null) {
            retry(client.ending().orElseThrow(), seconds);
        }
    }

    boolean hasJoined() {
        return hasJoined;
    }

    int rejoins() {
        return rejoins;
    }

    boolean isLost() {
        return !loss.isEmpty();
    }

    /** Why it was lost, or empty. */
    String loss() {
        return loss;
    }

    boolean hasGivenUp() {
        return failure != null;
    }

    /** Why the player is not in the game. */
    Optional<String> failure() {
        return Optional.ofNullable(failure == null && isLost() ? "The connection was lost: " + loss : failure);
    }

    private void retry(Ending ending, double seconds) {
        String reason = ending.reason();
        if (!isLost()) {
            LOG.log(System.Logger.Level.WARNING, "The connection was lost: " + reason);
            loss = reason;
            retries = 0;
            secondsToRetry = 0;
        }
        secondsToRetry -= seconds;
        if (ending.cause() == Ending.Cause.REPLACED) {
            failure = "This player has joined from elsewhere. Give each client its own --name.";
        } else if (secondsToRetry <= 0 && retries == RETRIES) {
            failure = "The connection was lost: " + loss + ". Joining again has failed: " + reason;
        } else if (secondsToRetry <= 0) {
            retries++;
            secondsToRetry = RETRY_SECONDS;
            client.reconnect();
        }
    }
}
