package dev.colonnade.net.client;

import dev.colonnade.net.internal.Wire;
import io.netty.buffer.ByteBuf;

/** The server's word that the player is in a zone, with the size of the largest message that it takes. */
record Welcome(String zone, double stepSeconds, long networkId, long messageBytes) {
    static Welcome read(ByteBuf in) {
        Welcome welcome = new Welcome(Wire.readText(in), in.readDoubleLE(), Wire.readNumber(in), Wire.readNumber(in));
        Wire.checkEnd(in);
        return welcome;
    }
}
