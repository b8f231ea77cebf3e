package dev.colonnade.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.simulation.Simulation;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CarryTest extends LevelFixture {
    private Simulation home;
    private long hero;

    @BeforeEach
    void startInA() {
        game.defineWithHero("A", 1);
        game.defineWithHero("B", 2);
        home = game.go(Transition.to("A")).simulation();
        hero = game.all(Playground.Hero.class)[0];
        home.set(hero, new Playground.Stamina(7));
    }

    @Test
    void anEntityTakesThePlaceOfASpawnWithItsChildrenAndTheResources() {
        home.setParent(home.spawn(Playground.Gate.class), hero);
        home.setResource(new Playground.Purse(12));

        game.go(Transition.to("B").carry(hero, "start").carry(Playground.Purse.class));

        long arrived = simulation().find("A-1");
        assertThat(game.all(Playground.Hero.class)).containsExactly(arrived);
        assertThat(simulation().get(arrived, Playground.Stamina.class).stamina())
                .isEqualTo(7);
        assertThat(simulation().get(arrived, Position.class)).isEqualTo(new Position(2, 0, 0));
        assertThat(simulation().childrenOf(arrived))
                .containsExactly(game.all(Playground.Gate.class))
                .hasSize(1);
        assertThat(simulation().resource(Playground.Purse.class).coins()).isEqualTo(12);
    }

    @Test
    void withNoPlaceItKeepsItsCoordinatesAndReplacesNothing() {
        game.go(Transition.to("B").carry(hero));

        assertThat(game.drawnAlongX()).containsExactly(0.5f, 1.5f);
    }

    @Test
    void aRiderKeepsItsPlaceInTheWorldWhenItsParentStays() {
        home.setParent(hero, home.spawn(Playground.Gate.class, new Position(10, 0, 0), new Scale(2, 2, 2)));

        game.go(Transition.to("B").carry(hero).skipSpawn("start"));

        long arrived = game.all(Playground.Hero.class)[0];
        assertThat(simulation().get(arrived, Position.class)).isEqualTo(new Position(12, 0, 0));
        assertThat(simulation().get(arrived, Scale.class)).isEqualTo(new Scale(2, 2, 2));
    }

    @Test
    void spawnsAndArrivalsKeepTheirAbsolutePlacesBetweenLevelsWithOtherOrigins() {
        home.setResource(new WorldOrigin(2048, 0, 0));
        long gate = home.spawn(Playground.Gate.class, new Position(3, 0, 0));
        home.setParent(home.spawn(Playground.Gate.class, new Position(1, 0, 0)), gate);
        levels.beforeBuild(level -> level.simulation().setResource(new WorldOrigin(512, 0, 0)));

        game.go(Transition.to("B").carry(gate).carry(hero, "Back door"));

        assertThat(game.drawnAlongX()).containsExactly(-512.5f, -510.5f, 1538.5f, 1539.5f);
    }

    @Test
    void theOriginItselfCannotBeCarried() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.go(Transition.to("B").carry(WorldOrigin.class)))
                .withMessageContaining("its own WorldOrigin");
    }

    @Test
    void aRiderWithAPlaceLeavesAParentThatComesToo() {
        long horse = home.spawn(Playground.Gate.class, new Position(10, 0, 0));
        home.setParent(hero, horse);

        game.go(Transition.to("B").carry(horse).carry(hero, "start"));

        assertThat(game.drawnAlongX()).containsExactly(1.5f, 9.5f);
    }

    @Test
    void aSpawnPointNeedsNoDefinitionToBeArrivedAt() {
        game.define("C", "nodes: [{translation: [4, 0, 0], extras: {spawn: 'entrance'}}]", "");

        game.go(Transition.to("C").carry(hero, "entrance"));

        assertThat(game.drawnAlongX()).containsExactly(3.5f);
        assertThat(warnings.messages()).isEmpty();
    }

    @Test
    void onlyASpawnCanBeSkipped() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.go(Transition.to("B").skipSpawn("Back door")))
                .withMessageContaining("no spawn 'Back door' to skip");
    }

    @Test
    void aRestartThatCannotDeliverLeavesTheLevelRunning() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.go(Transition.to("A").carry(hero, "strat")));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.go(Transition.to("A").carry(Position.class)));

        assertThat(simulation()).isSameAs(home);
    }

    @Test
    void itMayArriveAtAnyNodeWhileTheSpawnIsSkipped() {
        game.go(Transition.to("B").carry(hero, "Back door").skipSpawn("start"));

        long[] heroes = game.all(Playground.Hero.class);
        assertThat(heroes).hasSize(1);
        assertThat(simulation().get(heroes[0], Position.class)).isEqualTo(new Position(0, 0, 9));
        assertThat(Math.abs(simulation().get(heroes[0], Rotation.class).y())).isEqualTo(1);
    }

    @Test
    void itIsTakenAsItIsWhenTheLevelsChange() {
        CompletableFuture<Void> disk = new CompletableFuture<>();
        game.files = disk;
        CompletableFuture<Level> arrival = levels.transition(Transition.to("B").carry(hero, "start"));
        engine.frame(0);
        home.set(hero, new Playground.Stamina(3));
        disk.complete(null);
        levels.await(arrival);

        assertThat(stamina()).containsExactly(3);
    }

    @Test
    void itLeavesALevelThatIsKeptAliveAndCanComeBack() {
        game.go(Transition.to("B").keepAlive().carry(hero, "start"));
        assertThat(home.entityCount()).isZero();

        game.go(Transition.to("A").carry(game.all(Playground.Hero.class)[0], "start"));
        assertThat(stamina()).containsExactly(7);
    }

    @Test
    void itReplacesTheSpawnOfAPreloadedLevelAlsoAfterARestore() {
        levels.await(levels.load("B"));
        game.reload();

        game.go(Transition.to("B").carry(hero, "start"));

        assertThat(stamina()).containsExactly(7);
    }

    @Test
    void itSurvivesARestart() {
        home.set(hero, new Position(50, 0, 0));
        game.go(Transition.to("A").carry(hero, "start"));

        assertThat(stamina()).containsExactly(7);
        assertThat(game.drawnAlongX()).containsExactly(0.5f);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFailureLeavesItAtHomeAndTheTargetAsItWas(boolean preloaded) {
        Optional<Long> targetHash = preloaded
                ? Optional.of(levels.await(levels.load("B")).simulation().stateHash())
                : Optional.empty();
        long hash = home.stateHash();
        game.broken.add("activate B");

        assertThatIllegalStateException()
                .isThrownBy(() -> game.go(Transition.to("B").keepAlive().carry(hero, "start")));

        assertThat(simulation().stateHash()).isEqualTo(hash);
        assertThat(levels.level("B").map(level -> level.simulation().stateHash()))
                .isEqualTo(targetHash);
    }

    @Test
    void anUnknownPlaceFailsBeforeTheLevelIsLeft() {
        game.clearLogs();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.go(Transition.to("B").carry(hero, "strat")))
                .withMessageContaining("no spawn point or node 'strat'. Did you mean 'start'?");
        assertThat(game.hooks).containsExactly("build B", "unload B");
    }

    @Test
    void aHandleOfALevelThatHasBeenLeftIsRefused() {
        var _ = levels.transition("B");

        assertThatIllegalStateException()
                .isThrownBy(() -> game.go(Transition.to("A").carry(hero)))
                .withMessageContaining("belong to 'A', which an earlier request has left");
    }

    @Test
    void anEntityThatDiedMeanwhileIsLeftOut() {
        home.despawn(hero);
        game.go(Transition.to("B").carry(hero, "start"));

        assertThat(simulation().entityCount()).isZero();
    }

    @Test
    void anAdoptedNodeStaysBehind() {
        String scene = "nodes: [{name: 'Door', mesh: 0, translation: [5, 0, 0], extras: {entity: 'door'}}]";
        game.define("C", scene, "entities: {door: {entity: Gate}}");
        game.play(scene, "entities: {door: {entity: Gate}}");

        game.go(Transition.to("C").carry(game.all(Playground.Gate.class)[0]));

        assertThat(game.drawnAlongX()).containsExactly(4.5f, 5f);
    }

    @Test
    void preloadingCannotCarry() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Transition.to("B").carry(hero).preloadOnly())
                .withMessageContaining("only preloads");
    }

    private List<Integer> stamina() {
        return Arrays.stream(game.all(Playground.Hero.class))
                .mapToObj(entity ->
                        simulation().get(entity, Playground.Stamina.class).stamina())
                .toList();
    }
}
