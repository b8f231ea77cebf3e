package dev.colonnade.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.ecs.event.Subscription;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RestoreTest extends LevelFixture {
    private List<Level> before;

    @BeforeEach
    void keepBAliveAndPlayA() {
        game.defineWithHero("A", 1);
        game.defineWithHero("B", 2);
        game.go(Transition.to("B"));
        game.go(Transition.to("A").keepAlive());
        engine.fixedFrame();
        before = levels.loaded();
        game.clearLogs();
    }

    @Test
    void allAreBuiltBeforeAnyIsReplaced() {
        List<Long> hashes = hashes();
        game.reload();

        assertThat(game.hooks)
                .containsExactly("build A", "build B", "deactivate A", "activate A", "unload A", "unload B");
        assertThat(game.eventTypes()).startsWith("level:transition:start").endsWith("level:transition:complete");
        assertThat(hashes()).isEqualTo(hashes);
        assertThat(simulation()).isSameAs(levels.loaded().getFirst().simulation());
        before.forEach(LevelFixture::expectClosed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"build B", "fill B", "deactivate A"})
    void aFailureBeforeTheSwapChangesNothing(String broken) {
        List<Long> hashes = hashes();
        SortedMap<String, Integer> references = engine.assets().references();
        List<Level> fresh = new ArrayList<>();
        levels.beforeBuild(fresh::add);
        game.broken.add(broken);

        assertThatIllegalStateException()
                .isThrownBy(() -> levels.await(levels.restore(List.of("A", "B"), "B", level -> {
                    if (broken.equals("fill " + level.name())) {
                        throw new IllegalStateException();
                    }
                })));

        assertThat(levels.loaded()).isEqualTo(before);
        assertThat(simulation()).isSameAs(before.getFirst().simulation());
        assertThat(hashes()).isEqualTo(hashes);
        assertThat(engine.assets().references()).isEqualTo(references);
        assertThat(game.hooks).noneMatch(hook -> hook.startsWith("activate"));
        assertThat(game.eventTypes()).endsWith("level:transition:error");
        assertThat(fresh).hasSize(2).allSatisfy(LevelFixture::expectClosed);
    }

    @Test
    void aLevelThatCannotBeActivatedLeavesTheOldOnesRunning() {
        List<Long> hashes = hashes();
        game.broken.add("activate B");

        assertThatIllegalStateException().isThrownBy(() -> levels.await(levels.restore(List.of("B"), "B", _ -> {})));

        assertThat(game.hooks).containsExactly("build B", "deactivate A", "activate B", "activate A", "unload B");
        assertThat(levels.loaded()).isEqualTo(before);
        assertThat(simulation()).isSameAs(before.getFirst().simulation());
        assertThat(hashes()).isEqualTo(hashes);
    }

    @Test
    void anOldLevelThatFailsToUnloadDoesNotStopIt() {
        game.broken.add("unload A");
        game.reload();

        assertThat(game.hooks).endsWith("activate A", "unload A", "unload B");
        assertThat(warnings.messages()).singleElement().asString().contains("unload A is broken");
    }

    @Test
    void noLevelsMeansTheIdleSimulation() {
        levels.await(levels.restore(List.of(), null, _ -> {}));

        assertThat(levels.loaded()).isEmpty();
        assertThat(simulation().name()).isEqualTo("idle");
    }

    @Test
    void theNamesAreChecked() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> levels.restore(List.of("A", "A"), null, _ -> {}))
                .withMessageContaining("twice");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> levels.restore(List.of("A"), "B", _ -> {}))
                .withMessageContaining("not among");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> levels.await(levels.restore(List.of("A", "C"), "A", _ -> {})))
                .withMessageContaining("'C' is not registered");
        assertThat(game.hooks).isEmpty();
    }

    @Test
    void aHoldCancelsAllButARestore() {
        CompletableFuture<?> earlier = levels.transition("B");
        try (Subscription _ = levels.hold()) {
            Subscription inner = levels.hold();
            inner.close();
            inner.close();

            assertThat(List.of(
                            earlier,
                            levels.load("B"),
                            levels.activate("B"),
                            levels.transition("B"),
                            levels.unloadCurrent()))
                    .allMatch(CompletableFuture::isCancelled);
            engine.fixedFrame();
            assertThat(game.hooks).isEmpty();

            game.reload();
            assertThat(levels.loaded()).hasSize(2).doesNotContainAnyElementsOf(before);
        }
        assertThat(game.go(Transition.to("B")).name()).isEqualTo("B");
    }

    private List<Long> hashes() {
        return levels.loaded().stream()
                .map(level -> level.simulation().stateHash())
                .toList();
    }
}
