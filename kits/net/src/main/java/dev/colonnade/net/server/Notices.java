package dev.colonnade.net.server;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.event.EventView;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.net.internal.Fields;
import dev.colonnade.net.internal.Schema;
import dev.colonnade.net.internal.Wire;
import dev.colonnade.simulation.FlatEvent;
import dev.colonnade.simulation.Simulation;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The events of a zone that clients are to hear with the next update. */
final class Notices implements AutoCloseable {
    /** {@code shadow} is the subject's as the event was heard, and {@code owner} is 0 unless it is private. */
    private record Heard(long subject, @Nullable Shadow shadow, long owner, int start, int end) {}

    private final Simulation zone;
    private final Identities identities;
    private final Shadows shadows;
    private final ByteBuf encoded = Unpooled.buffer();
    private final List<Heard> heard = new ArrayList<>();
    private final List<Subscription> subscriptions = new ArrayList<>();

    Notices(Simulation zone, Schema schema, Identities identities, Shadows shadows) {
        this.zone = zone;
        this.identities = identities;
        this.shadows = shadows;
        for (Schema.Notice notice : schema.notices()) {
            int index = subscriptions.size();
            FlatEvent payload = notice.form().blank();
            subscriptions.add(zone.bus().trace(payload.name(), event -> hear(index, notice, payload, event)));
        }
    }

    void write(ByteBuf out, Session session, Survey survey) {
        for (int i = 0; i < heard.size(); i++) {
            Heard event = heard.get(i);
            if (event.owner() != 0 ? event.owner() == session.networkId : isSeen(event, survey)) {
                out.writeBytes(encoded, event.start(), event.end() - event.start());
            }
        }
        out.writeByte(Wire.END);
    }

    void clear() {
        heard.clear();
        encoded.clear();
    }

    @Override
    public void close() {
        subscriptions.forEach(Subscription::close);
    }

    private boolean isSeen(Heard event, Survey survey) {
        Shadow shadow = event.shadow() != null ? event.shadow() : shadows.find(event.subject());
        return event.subject() == Entities.NONE || (shadow != null && survey.covers(shadow));
    }

    private void hear(int index, Schema.Notice notice, FlatEvent payload, EventView event) {
        payload.read(event);
        long subject = event.targetEntity();
        if (subject == Entities.NONE && notice.subject() >= 0) {
            subject = payload.word(notice.subject(), LongUnaryOperator.identity());
        }
        subject = subject == Entities.NONE ? event.senderEntity() : subject;
        Shadow shadow = shadows.find(subject);
        long owner = shadow != null && !zone.isAlive(subject) ? shadow.owner : identities.ownerOf(subject);
        if (notice.isPrivate() && owner == 0) {
            return;
        }
        int start = encoded.writerIndex();
        Wire.writeNumber(encoded, index + 1L);
        Wire.writeNumber(encoded, networkIdOf(event.targetEntity()));
        Fields.writeAll(encoded, payload, this::networkIdOf);
        heard.add(new Heard(subject, shadow, notice.isPrivate() ? owner : 0, start, encoded.writerIndex()));
    }

    /** Clients still have the replica of what has just died. */
    private long networkIdOf(long entity) {
        Shadow shadow = shadows.find(entity);
        return shadow != null ? shadow.networkId : identities.applyAsLong(entity);
    }
}
