package dev.colonnade.net;

import dev.colonnade.net.internal.Goodbye;
import dev.colonnade.net.internal.Schema;
import dev.colonnade.net.internal.Wire;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A client that writes its own messages, as {@code docs/net/wire.md} has them, and so obeys none of the real one's rules. */
final class Forger implements AutoCloseable {
    // The indices of the meadow's intents.
    static final int WALK = 0;
    static final int SHEAR = 1;
    static final int SAY = 2;
    static final int WHISTLE = 4;

    final Peer peer;

    /** All that has come. */
    final List<byte[]> heard = new ArrayList<>();

    private final Party party;
    private long acknowledged;
    private String goodbye = "";

    /** It has connected, and said nothing. */
    Forger(Party party) {
        this.party = party;
        peer = Peer.to(party.server.address());
    }

    /** It has had its welcome and its first update. */
    static Forger join(Party party, String name) {
        Forger forger = new Forger(party);
        forger.peer.send(hello(name, Wire.VERSION));
        forger.until(() -> forger.heard.size() >= 2);
        return forger;
    }

    static byte[] hello(String name, int version) {
        ByteBuf out =
                Unpooled.buffer().writeByte(Wire.HELLO).writeInt(Wire.MAGIC).writeByte(version);
        Wire.writeBytes(out, new Schema(Meadow.protocol()).fingerprint());
        Wire.writeText(out, name);
        Wire.writeText(out, "secret");
        return ByteBufUtil.getBytes(out);
    }

    static byte[] step(ByteBuf... intents) {
        ByteBuf out = Unpooled.buffer().writeByte(Wire.STEP).writeByte(1);
        Stream.of(intents).forEach(out::writeBytes);
        return ByteBufUtil.getBytes(out);
    }

    static ByteBuf walk(float x) {
        return Unpooled.buffer().writeByte(WALK).writeFloatLE(x).writeFloatLE(0);
    }

    static ByteBuf shear(long actor, long sheep) {
        ByteBuf out = request(SHEAR, actor);
        Wire.writeNumber(out, sheep);
        return out;
    }

    /** The head of an intent that is not steering. */
    static ByteBuf request(int intent, long actor) {
        ByteBuf out = Unpooled.buffer().writeByte(intent).writeByte(1);
        Wire.writeNumber(out, actor);
        return out;
    }

    /** Steps the party until the server has taken so many of its steps, or has dropped it. Returns whether it is still there. */
    boolean awaitTaken(long steps) {
        until(() -> acknowledged >= steps || peer.hasEnded());
        return !peer.hasEnded();
    }

    /** Steps the party until the server closes the connection, and returns the reason, if it gave any. */
    String ending() {
        until(peer::hasEnded);
        return goodbye;
    }

    void until(BooleanSupplier condition) {
        party.until(() -> {
            peer.receive().forEach(this::hear);
            return condition.getAsBoolean();
        });
    }

    @Override
    public void close() throws IOException {
        peer.close();
    }

    private void hear(byte[] message) {
        heard.add(message);
        ByteBuf in = Unpooled.wrappedBuffer(message).skipBytes(1);
        if (message[0] == Wire.GOODBYE) {
            goodbye = Goodbye.read(in).ending().reason();
        } else if (message[0] == Wire.UPDATE) {
            var _ = Wire.readNumber(in);
            acknowledged = Wire.readNumber(in);
        }
    }
}
