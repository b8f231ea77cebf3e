package dev.colonnade.ecs.internal.event;

import dev.colonnade.ecs.Entities;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.agrona.concurrent.MessageHandler;
import org.agrona.concurrent.UnsafeBuffer;
import org.agrona.concurrent.ringbuffer.ManyToOneRingBuffer;
import org.agrona.concurrent.ringbuffer.RingBufferDescriptor;

/**
 * The lock-free way from other threads to a bus. A message's type says which sink it goes on to, and whether it is
 * targeted; its body is the payload, after the target if it has one. This class is loaded only when a remote emitter is asked for.
 */
final class RemoteRing {
    private static final int CAPACITY_BYTES = 1 << 20;

    /** Added to the index of a payload that follows a target, so that committing it finds the message's start. */
    private static final int AFTER_TARGET = 1 << 30;

    private final UnsafeBuffer buffer =
            new UnsafeBuffer(ByteBuffer.allocateDirect(CAPACITY_BYTES + RingBufferDescriptor.TRAILER_LENGTH));
    private final ManyToOneRingBuffer ring = new ManyToOneRingBuffer(buffer);
    private final List<OutsideSink> onward = new ArrayList<>();
    private final MessageHandler passOn = (message, _, index, length) -> passOn(message, index, length);

    /** A sink for any thread, whose events the bus's thread passes on to another. */
    EventSink sink(EventType type, OutsideSink destination) {
        int number = IntStream.range(0, onward.size())
                .filter(index -> onward.get(index).isLike(destination))
                .findFirst()
                .orElse(onward.size());
        if (number == onward.size()) {
            onward.add(destination);
        }
        // Message types start at 1.
        int broadcast = 2 * number + 2;
        return new EventSink() {
            @Override
            public int claim(boolean targeted, long target, int payloadWords) {
                int before = targeted ? 1 : 0;
                long bytes = Long.BYTES * ((long) before + payloadWords);
                if (bytes > ring.maxMsgLength()) {
                    throw new IllegalArgumentException("A '%s' of %d bytes is over the limit of %d for other threads"
                            .formatted(type.name(), bytes, ring.maxMsgLength()));
                }
                int index = ring.tryClaim(broadcast + before, (int) bytes);
                if (index < 0) {
                    return FULL;
                }
                if (targeted) {
                    buffer.putLong(index, target);
                }
                return index / Long.BYTES + before + (targeted ? AFTER_TARGET : 0);
            }

            @Override
            public void put(int index, long word) {
                buffer.putLong((index & ~AFTER_TARGET) * Long.BYTES, word);
            }

            @Override
            public void commit(int payload) {
                ring.commit((payload < AFTER_TARGET ? payload : payload - AFTER_TARGET - 1) * Long.BYTES);
            }
        };
    }

    /**
     * Takes what is there. A read stops at the ring's end, so it takes two to go round, and busy producers cannot keep it
     * going. Asking how far they have got would slow them, since that is the word that they compete for.
     */
    void poll() {
        ring.read(passOn);
        ring.read(passOn);
    }

    private void passOn(int message, int index, int length) {
        OutsideSink sink = onward.get(message / 2 - 1);
        if (sink.leadsNowhere()) {
            return;
        }
        boolean targeted = message % 2 == 1;
        int start = targeted ? index + Long.BYTES : index;
        int words = (index + length - start) / Long.BYTES;
        int payload = sink.claim(targeted, targeted ? buffer.getLong(index) : Entities.NONE, words);
        for (int word = 0; word < words; word++) {
            sink.put(payload + word, buffer.getLong(start + Long.BYTES * word));
        }
        sink.commit(payload);
    }
}
