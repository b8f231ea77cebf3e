package dev.colonnade.net.server;

import dev.colonnade.net.internal.Fields;
import dev.colonnade.net.internal.Schema;
import dev.colonnade.net.internal.Wire;
import dev.colonnade.simulation.FlatEvent;
import io.netty.buffer.ByteBuf;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * What a client asks for in one of its steps.
 *
 * @param sequence counts a connection's steps from 1
 * @param welcome counts the welcomes that the client had got, and so tells which zone it means
 */
record ClientStep(long sequence, long welcome, List<Request> requests) {
    /**
     * One intent, whose entities are network IDs.
     *
     * @param ticket what its outcome is to name; 0 for steering, which has none
     * @param actor 0 for the avatar
     */
    record Request(int intent, long ticket, long actor, FlatEvent payload) {}

    static ClientStep read(ByteBuf in, Schema schema, long sequence) {
        long welcome = Wire.readNumber(in);
        List<Request> requests = new ArrayList<>();
        BitSet steered = new BitSet();
        while (in.isReadable()) {
            int index = Wire.readBelow(in, schema.intents().size(), "an intent's index");
            Schema.Accepted intent = schema.intents().get(index);
            if (requests.size() == Wire.MAX_INTENTS_PER_STEP || steered.get(index)) {
                throw new IllegalArgumentException("a step has too many intents");
            }
            boolean steers = intent.rule().isPredicted();
            steered.set(index, steers);
            Request request = new Request(
                    index,
                    steers ? 0 : Wire.readNumber(in),
                    steers ? 0 : Wire.readNumber(in),
                    intent.form().blank());
            Fields.readAll(in, request.payload());
            requests.add(request);
        }
        return new ClientStep(sequence, welcome, requests);
    }
}
