package dev.colonnade.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.audio.AudioOptions;
import dev.colonnade.audio.AudioOutput;
import dev.colonnade.input.CaptureOptions;
import dev.colonnade.input.DeviceType;
import dev.colonnade.physics.PhysicsLimits;
import dev.colonnade.physics.QueryFilter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Options that are classes, so that they can gain settings, compare and print as records do. */
class OptionValuesTest {
    private static final AudioOutput CAPTURE = new AudioOutput.Capture(_ -> {});

    @Test
    void optionsAreEqualOnlyIfAllTheirSettingsAre() {
        List<Object> ones = eachWithOneChange();
        List<Object> others = eachWithOneChange();

        assertThat(ones).isEqualTo(others).hasSameHashCodeAs(others);
        assertThat(Stream.concat(
                        ones.stream(), Stream.of(QueryFilter.SOLID, CaptureOptions.DEFAULTS, AudioOptions.DEFAULTS)))
                .doesNotHaveDuplicates();
    }

    @Test
    void optionsPrintTheirSettings() {
        assertThat(PhysicsLimits.of(16, 32, 64))
                .hasToString("PhysicsLimits[maxBodies=16, maxPairs=32, maxContacts=64]");
    }

    private static List<Object> eachWithOneChange() {
        return List.of(
                QueryFilter.SOLID.withLayers(1),
                QueryFilter.SOLID.withSensors(),
                QueryFilter.SOLID.ignoring(7),
                CaptureOptions.DEFAULTS.withDeviceTypes(DeviceType.MOUSE),
                CaptureOptions.DEFAULTS.withCancelledBy(),
                CaptureOptions.DEFAULTS.withThreshold(1),
                CaptureOptions.DEFAULTS.withMovementThreshold(1),
                AudioOptions.DEFAULTS.withChannels("sfx"),
                AudioOptions.DEFAULTS.withVoices(1),
                AudioOptions.DEFAULTS.withOutput(CAPTURE),
                PhysicsLimits.of(16, 16, 16),
                PhysicsLimits.of(17, 16, 16),
                PhysicsLimits.of(16, 17, 16),
                PhysicsLimits.of(16, 16, 17));
    }
}
