package dev.colonnade.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.save.Saves;
import dev.colonnade.simulation.SaveGame;
import dev.colonnade.simulation.SavedSimulation;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.internal.EngineAccess;
import dev.colonnade.simulation.internal.StepTap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SavePropertyTest {
    private static final int STEPS = 40;

    static Stream<RandomGame> games() {
        return ReplayPropertyTest.games();
    }

    @ParameterizedTest
    @MethodSource("games")
    void aNewGameGoesOnExactlyFromASaveInEitherFormat(RandomGame game) {
        try (Simulation straight = game.builder().build()) {
            game.play(straight, new GameRandom(game.seed()).wholeBetween(1, STEPS - 1));
            straight.emitter(GossipEmitter.class).emit("still in the inbox", 1);
            SaveGame save = Saves.of(straight);
            long midway = straight.stateHash();
            game.play(straight, STEPS);

            SaveGame viaJson = Saves.readJson(Saves.json(save));
            assertThat(Saves.json(viaJson)).isEqualTo(Saves.json(save));
            for (SaveGame read : List.of(Saves.read(Saves.bytes(save)), viaJson)) {
                try (Simulation loaded = game.builder().seed("another").build()) {
                    loaded.load(read.running());
                    assertThat(loaded.stateHash()).isEqualTo(midway);
                    assertThat(Saves.json(new SaveGame(
                                    save.header(), List.of(loaded.snapshot().toSaved()))))
                            .isEqualTo(Saves.json(save));

                    game.play(loaded, STEPS);
                    assertThat(straight.snapshot().diff(loaded.snapshot())).isEmpty();
                    assertThat(loaded.stateHash()).isEqualTo(straight.stateHash());
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void whatATapShowsIsAllThatAReplayNeeds(RandomGame game) {
        record Step(@Nullable SavedSimulation keyframe, Supplier<byte[]> input) {}
        List<Step> steps = new ArrayList<>();
        try (Simulation recorded = game.builder().build();
                Simulation replayed = game.builder().build()) {
            StepTap player = replayed.service(EngineAccess.class).tap(listener(_ -> {}));
            recorded.service(EngineAccess.class).tap(listener(tap -> {
                byte[] input = tap.input();
                steps.add(new Step(
                        tap.directChange() == null ? null : recorded.snapshot().toSaved(), () -> input));
            }));
            game.play(recorded, STEPS);

            for (Step step : steps) {
                Optional.ofNullable(step.keyframe()).ifPresent(replayed::load);
                player.replaceInput(step.input().get());
                replayed.step();
            }
            assertThat(steps).filteredOn(step -> step.keyframe() == null).hasSizeGreaterThan(STEPS / 3);
            assertThat(replayed.stateHash()).isEqualTo(recorded.stateHash());
        }
    }

    private static StepTap.Listener listener(Consumer<StepTap> beforeStep) {
        return new StepTap.Listener() {
            @Override
            public void beforeStep(StepTap tap) {
                beforeStep.accept(tap);
            }

            @Override
            public void afterStep(StepTap tap) {}
        };
    }
}
