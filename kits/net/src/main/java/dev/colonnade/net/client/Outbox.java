package dev.colonnade.net.client;

import dev.colonnade.net.Intent;
import dev.colonnade.net.Outcome;
import dev.colonnade.net.internal.Fields;
import dev.colonnade.net.internal.Schema;
import dev.colonnade.net.internal.Wire;
import dev.colonnade.simulation.FlatEvent;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A client's intents, from when the game gives them until the server has answered. */
final class Outbox {
    /** So many steps ahead of the server's answers, a client stands still and waits. */
    static final int MAX_UNANSWERED = 120;

    /** For a message's kind and its count of welcomes. */
    private static final int HEAD_BYTES = 10;

    private record Request(long ticket, ByteBuf encoded) {}

    private final Schema schema;
    private final List<FlatEvent> scratch;
    private final @Nullable Record[] steering;
    private final Deque<Request> requests = new ArrayDeque<>();
    private final Map<Long, CompletableFuture<Outcome>> open = new LinkedHashMap<>();
    private final ByteBuf intents = Unpooled.buffer();
    private long roomBytes;
    private long tickets;
    private long welcomes;
    private long sequence;
    private long acknowledged;

    Outbox(Schema schema) {
        this.schema = schema;
        scratch = schema.intents().stream().map(intent -> intent.form().blank()).toList();
        steering = new Record[scratch.size()];
    }

    /** Whether this connection has had a welcome. */
    boolean isWelcome() {
        return welcomes > 0;
    }

    long sequence() {
        return sequence;
    }

    int unanswered() {
        return (int) (sequence - acknowledged);
    }

    void steer(Record intent) {
        steering[indexOf(intent, true)] = intent;
    }

    void dropSteering() {
        Arrays.fill(steering, null);
    }

    CompletableFuture<Outcome> request(@Nullable Visit visit, long actor, Record intent) {
        int index = indexOf(intent, false);
        if (visit == null) {
            return CompletableFuture.completedFuture(new Outcome(Outcome.Verdict.STALE, "the player is in no zone"));
        }
        ByteBuf out = Unpooled.buffer();
        Wire.writeNumber(out, index);
        Wire.writeNumber(out, ++tickets);
        Wire.writeNumber(out, actor == visit.avatar() ? 0 : visit.replicas().nameFor(actor));
        write(out, index, intent, visit);
        if (out.readableBytes() > roomBytes) {
            return CompletableFuture.completedFuture(tooLarge(out));
        }
        requests.add(new Request(tickets, out));
        CompletableFuture<Outcome> outcome = new CompletableFuture<>();
        open.put(tickets, outcome);
        return outcome;
    }

    /** Sends one step, and has the prediction take it. Requests that do not fit wait for the next. */
    void flush(Link link, Visit visit) {
        if (unanswered() >= MAX_UNANSWERED) {
            return;
        }
        intents.clear();
        int count = 0;
        for (int index = 0; index < steering.length; index++) {
            Record intent = steering[index];
            if (intent != null) {
                Wire.writeNumber(intents, index);
                write(intents, index, intent, visit);
                visit.foresee(schema.intents().get(index).rule(), scratch.get(index));
                count++;
            }
        }
        int steeringBytes = intents.readableBytes();
        for (; count < Wire.MAX_INTENTS_PER_STEP && nextFits(); count++) {
            intents.writeBytes(requests.remove().encoded());
        }
        ByteBuf out = link.begin(Wire.STEP);
        Wire.writeNumber(out, welcomes);
        boolean isStuck = intents.readableBytes() == steeringBytes && !requests.isEmpty();
        link.send(out.writeBytes(intents));
        visit.predict(++sequence);
        if (isStuck) {
            // With no room for it beside the steering, it would hold up all that follow.
            Request stuck = requests.remove();
            answer(stuck.ticket(), tooLarge(stuck.encoded()));
        }
    }

    void acknowledge(long taken) {
        acknowledged = taken;
    }

    void answer(Long ticket, Outcome outcome) {
        CompletableFuture<Outcome> waiting = open.remove(ticket);
        if (waiting != null) {
            waiting.complete(outcome);
        }
    }

    /** Those that have not been sent name entities of the former zone. */
    void welcome(long messageBytes) {
        roomBytes = messageBytes - HEAD_BYTES;
        welcomes++;
        List<Request> stale = List.copyOf(requests);
        requests.clear();
        stale.forEach(request ->
                answer(request.ticket(), new Outcome(Outcome.Verdict.STALE, "the player has left that zone")));
    }

    /** For a connection that has ended. */
    void reset() {
        welcomes = 0;
        sequence = 0;
        acknowledged = 0;
        requests.clear();
        List.copyOf(open.keySet())
                .forEach(ticket -> answer(ticket, new Outcome(Outcome.Verdict.UNANSWERED, "the connection has ended")));
    }

    private boolean nextFits() {
        return !requests.isEmpty()
                && intents.readableBytes() + requests.getFirst().encoded().readableBytes() <= roomBytes;
    }

    private Outcome tooLarge(ByteBuf request) {
        return new Outcome(
                Outcome.Verdict.REFUSED,
                "its %d bytes do not fit in a message of %d"
                        .formatted(request.readableBytes(), roomBytes + HEAD_BYTES));
    }

    private void write(ByteBuf out, int index, Record intent, Visit visit) {
        scratch.get(index).set(intent);
        Fields.writeAll(out, scratch.get(index), visit.replicas()::nameFor);
    }

    private int indexOf(Record intent, boolean isPredicted) {
        for (int index = 0; index < steering.length; index++) {
            Intent<?> rule = schema.intents().get(index).rule();
            if (rule.type().isInstance(intent) && rule.isPredicted() == isPredicted) {
                return index;
            } else if (rule.type().isInstance(intent)) {
                throw new IllegalArgumentException(rule.type().getSimpleName()
                        + (isPredicted ? " is not predicted. Use send." : " is predicted. Use steer."));
            }
        }
        throw new IllegalArgumentException(
                "The protocol does not accept " + intent.getClass().getSimpleName());
    }
}
