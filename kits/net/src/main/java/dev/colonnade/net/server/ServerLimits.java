package dev.colonnade.net.server;

import java.time.Duration;
import java.util.stream.IntStream;

/**
 * What clients may cost. One that goes past a limit is refused or dropped, with the reason.
 *
 * @param connections open at a time, whether they have said who they are or not
 * @param players how many may be connected
 * @param accounts how many players are kept, connected or not
 * @param messageBytes the size of one message from a client
 * @param backlogBytes what may wait to be sent to one client
 * @param timeout the longest silence, and the longest that joining may take
 */
public record ServerLimits(
        int connections,
        int connectionsPerAddress,
        int players,
        int accounts,
        int messageBytes,
        int backlogBytes,
        Duration timeout) {
    public static final ServerLimits DEFAULTS =
            new ServerLimits(512, 32, 256, 100_000, 4096, 4 << 20, Duration.ofSeconds(10));

    public ServerLimits {
        if (IntStream.of(connections, connectionsPerAddress, players, accounts, backlogBytes)
                        .anyMatch(limit -> limit < 1)
                || timeout.toMillis() < 1) {
            throw new IllegalArgumentException("Every limit of a server must be positive");
        } else if (messageBytes < 256 || messageBytes > 65_536) {
            throw new IllegalArgumentException(
                    "The size of a message must be from 256 to 65,536 bytes, not " + messageBytes);
        }
    }

    public ServerLimits withConnections(int inAll, int perAddress) {
        return new ServerLimits(inAll, perAddress, players, accounts, messageBytes, backlogBytes, timeout);
    }

    public ServerLimits withPlayers(int connected, int kept) {
        return new ServerLimits(
                connections, connectionsPerAddress, connected, kept, messageBytes, backlogBytes, timeout);
    }

    public ServerLimits withBytes(int inMessage, int inBacklog) {
        return new ServerLimits(connections, connectionsPerAddress, players, accounts, inMessage, inBacklog, timeout);
    }

    public ServerLimits withTimeout(Duration silence) {
        return new ServerLimits(
                connections, connectionsPerAddress, players, accounts, messageBytes, backlogBytes, silence);
    }
}
