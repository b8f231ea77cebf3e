package dev.colonnade.openal.internal.decode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.openal.Sounds;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files are short, so a clip would decode them whole and never seek in them. */
class OggTrackTest {
    @ParameterizedTest
    @ValueSource(strings = {"late.ogg", "early.ogg"})
    void seekingCountsFromTheFirstSampleWhereverPositionsBegin(String name) {
        short[] all = Sounds.samples(Sounds.decode(name, Sounds.file(name)));
        var track = new OggTrack(new FileBytes(ByteBuffer.wrap(Sounds.file(name))), 0);
        try (SampleReader reader = track.open()) {
            for (int frame = 47_000; frame >= 0; frame -= 1000) {
                short[] part = new short[2 * 100];
                reader.seek(frame);
                reader.read(part, 0, 100);

                assertThat(part)
                        .as("from frame %d", frame)
                        .isEqualTo(Arrays.copyOfRange(all, 2 * frame, 2 * frame + part.length));
            }
        }
    }
}
