package dev.colonnade.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.HealthRef;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfileTest {
    interface Work {
        @EachEntity
        static void heal(HealthRef health) {
            health.points(health.points() + 1);
        }

        @EachStep
        static void rest() {}
    }

    @AutoClose
    private final Simulation simulation = Fixtures.builder(Work.class).build();

    @Test
    void aProfileCoversTheSystemsThatRanSinceItStarted() {
        Fixtures.soldiers(simulation, Fixtures.CROWD);
        simulation.step();
        simulation.systems().setEnabled("Work.rest", false);
        Profile profile = simulation.profile();

        simulation.step();
        simulation.step();

        assertThat(profile.steps()).isEqualTo(2);
        assertThat(profile.times().keySet()).containsExactly(Profile.BEHAVIORS, "Work.heal", "Work.rest");
        assertThat(profile.times().get("Work.heal")).isPositive();
        assertThat(profile.times().get("Work.rest")).isZero();
        profile.close();
        Fixtures.assertEachIsUntimely("closed", profile::times);
    }

    @Test
    void flightRecorderGetsEachStepAndSystem(@TempDir Path folder) throws IOException {
        Fixtures.soldiers(simulation, 3);
        Path file = folder.resolve("steps.jfr");
        try (Recording recording = new Recording()) {
            recording.start();
            simulation.step();
            simulation.step();
            recording.dump(file);
        }

        List<RecordedEvent> events = RecordingFile.readAllEvents(file);
        assertThat(events)
                .filteredOn(event -> event.getEventType().getName().equals("dev.colonnade.Step"))
                .extracting(event ->
                        event.getString("simulation") + " " + event.getLong("tick") + " " + event.getInt("entities"))
                .containsExactly("test 0 3", "test 1 3");
        assertThat(events)
                .filteredOn(event -> event.getEventType().getName().equals("dev.colonnade.System"))
                .extracting(event -> event.getString("system") + " " + event.getLong("tick"))
                .containsOnlyOnce("Work.heal 0", "Work.rest 0", "Work.heal 1", "Work.rest 1");
    }
}
