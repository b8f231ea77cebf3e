package dev.colonnade.ecs.internal.event;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.agrona.concurrent.MessageHandler;
import org.agrona.concurrent.UnsafeBuffer;
import org.agrona.concurrent.ringbuffer.ManyToOneRingBuffer;
import org.agrona.concurrent.ringbuffer.RingBufferDescriptor;

/**
 * The lock-free way from other threads to a bus. A message's type says which sink it goes on to, and whether it is
 * targeted; its body is the target and then the payload. This class is loaded only when a remote emitter is asked for.
 */
final class RemoteRing {
    private static final int CAPACITY_BYTES = 1 << 20;

    private final UnsafeBuffer buffer =
            new UnsafeBuffer(ByteBuffer.allocateDirect(CAPACITY_BYTES + RingBufferDescriptor.TRAILER_LENGTH));
    private final ManyToOneRingBuffer ring = new ManyToOneRingBuffer(buffer);
    private final List<EventType> types = new ArrayList<>();
    private final List<EventSink> onward = new ArrayList<>();
    private final MessageHandler passOn = (message, _, index, length) -> passOn(message, index, length);

    /** A sink for any thread, whose events the bus's thread passes on to another. */
    EventSink sink(EventType type, EventSink destination) {
        if (!types.contains(type)) {
            types.add(type);
            onward.add(destination);
        }
        // Message types start at 1.
        int broadcast = 2 * types.indexOf(type) + 2;
        return new EventSink() {
            @Override
            public int claim(boolean targeted, long target, int payloadWords) {
                long bytes = Long.BYTES * (1L + payloadWords);
                if (bytes > ring.maxMsgLength()) {
                    throw new IllegalArgumentException("A '%s' of %d bytes is over the limit of %d for other threads"
                            .formatted(type.name(), bytes, ring.maxMsgLength()));
                }
                int index = ring.tryClaim(broadcast + (targeted ? 1 : 0), (int) bytes);
                if (index < 0) {
                    return FULL;
                }
                buffer.putLong(index, target);
                return index / Long.BYTES + 1;
            }

            @Override
            public void put(int index, long word) {
                buffer.putLong(index * Long.BYTES, word);
            }

            @Override
            public void commit(int payload) {
                ring.commit((payload - 1) * Long.BYTES);
            }
        };
    }

    /** Takes what was there when it started, so that busy producers cannot keep it going. */
    void poll() {
        long end = ring.producerPosition();
        long before = -1;
        // A read stops at the ring's end, and at a message that is claimed and not yet committed.
        while (ring.consumerPosition() < end && ring.consumerPosition() != before) {
            before = ring.consumerPosition();
            ring.read(passOn);
        }
    }

    private void passOn(int message, int index, int length) {
        EventSink sink = onward.get(message / 2 - 1);
        int words = length / Long.BYTES - 1;
        int payload = sink.claim(message % 2 == 1, buffer.getLong(index), words);
        for (int word = 0; word < words; word++) {
            sink.put(payload + word, buffer.getLong(index + Long.BYTES * (word + 1)));
        }
        sink.commit(payload);
    }
}
