package dev.colonnade.net.server;

import java.time.Duration;

/**
 * What clients may cost. One that goes past a limit is refused or dropped, with the reason. Immutable: each {@code with} returns a changed copy.
 */
public sealed interface ServerLimits permits ServerLimitsValues {
    ServerLimits DEFAULTS = new ServerLimitsValues(512, 32, 256, 100_000, 4096, 4 << 20, Duration.ofSeconds(10));

    /** Open at a time, whether they have said who they are or not. */
    int connections();

    int connectionsPerAddress();

    /** How many may be connected. */
    int players();

    /** How many players are kept, connected or not. */
    int accounts();

    /** The size of one message from a client. */
    int messageBytes();

    /** What may wait to be sent to one client. */
    int backlogBytes();

    /** The longest silence, and the longest that joining may take. */
    Duration timeout();

    ServerLimits withConnections(int inAll, int perAddress);

    ServerLimits withPlayers(int connected, int kept);

    ServerLimits withBytes(int inMessage, int inBacklog);

    ServerLimits withTimeout(Duration silence);
}
