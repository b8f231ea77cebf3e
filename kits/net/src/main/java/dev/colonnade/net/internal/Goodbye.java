package dev.colonnade.net.internal;

import dev.colonnade.net.Ending;
import io.netty.buffer.ByteBuf;
import java.util.ArrayList;
import java.util.List;

/**
 * A server's last message. All versions of the wire format begin it alike, so any client can tell why any server has refused it.
 *
 * @param protocol the lines that describe the server's, if the client has another
 */
public record Goodbye(Ending ending, List<String> protocol) {
    private static final List<Ending.Cause> CAUSES = List.of(Ending.Cause.values());

    /** Far more than any protocol has, so that a message of empty lines cannot fill the heap. */
    private static final int MAX_LINES = 65_536;

    /** It passes over what a server of another version has added. */
    public static Goodbye read(ByteBuf in) {
        long version = Wire.readNumber(in);
        long code = Wire.readNumber(in);
        Ending.Cause cause = code < CAUSES.size() ? CAUSES.get((int) code) : Ending.Cause.UNKNOWN;
        Ending ending = new Ending(cause, Wire.readText(in));
        List<String> protocol = new ArrayList<>();
        while (version == Wire.VERSION && in.isReadable() && protocol.size() < MAX_LINES) {
            protocol.add(Wire.readText(in));
        }
        return new Goodbye(ending, protocol);
    }

    public void write(ByteBuf out) {
        Wire.writeNumber(out, Wire.VERSION);
        Wire.writeNumber(out, CAUSES.indexOf(ending.cause()));
        Wire.writeText(out, ending.reason());
        protocol.forEach(line -> Wire.writeText(out, line));
    }

    /** Its ending, with the first difference from the client's own protocol if it describes the server's. */
    public Ending comparedWith(List<String> own) {
        for (int line = 0; !protocol.isEmpty() && line < Math.max(own.size(), protocol.size()); line++) {
            String theirs = line < protocol.size() ? protocol.get(line) : "nothing more";
            String ours = line < own.size() ? own.get(line) : "nothing more";
            if (!theirs.equals(ours)) {
                return new Ending(
                        ending.cause(),
                        "%s: where the server has '%s', the client has '%s'".formatted(ending.reason(), theirs, ours));
            }
        }
        return ending;
    }
}
