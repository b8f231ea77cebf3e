package dev.colonnade.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.level.config.EntityDefinition;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.LevelPart;
import dev.colonnade.level.config.Place;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class LevelPartTest {
    @EntityClass
    interface Post extends SceneEntity {}

    private final List<String> log = new ArrayList<>();

    @AutoClose
    private final Engine engine = Engine.builder(Simulation.builder("parts").entityClasses(Post.class))
            .display(Display.NONE)
            .open();

    @Test
    void partsAreFinishedInOrderAndBeforeTheLevelSpawns() {
        LevelConfig level = LevelConfig.builder("yard")
                .object("post", EntityDefinition.of("Post"), Place.at(0, 0, 0))
                .part(noting("first"))
                .part(noting("second"))
                .build();

        Level built = engine.levels().await(engine.levels().load(level));

        assertThat(log).containsExactly("first among 0, for play", "second among 0, for play");
        assertThat(built.simulation().entityCount()).isOne();
    }

    @Test
    void aPartIsToldOfARestore() {
        engine.levels()
                .register(LevelConfig.builder("yard").part(noting("only")).build());

        engine.levels().await(engine.levels().loadForRestore("yard"));

        assertThat(log).containsExactly("only among 0, for a restore");
    }

    @Test
    void aPartThatFailsFailsTheLoad() {
        LevelConfig level = LevelConfig.builder("yard")
                .part((_, _, _) -> CompletableFuture.failedFuture(new AssetException("hills.png is damaged")))
                .build();

        assertThatThrownBy(() -> engine.levels().await(engine.levels().load(level)))
                .hasMessageContaining("hills.png");
        assertThat(engine.levels().loaded()).isEmpty();
    }

    @Test
    void anObjectThatSnapsStandsOnThePartsTerrain() {
        LevelConfig level = LevelConfig.builder("yard")
                .object("post", EntityDefinition.of("Post"), Place.onTerrain(4, 6))
                .part(new Ramp())
                .build();

        Simulation yard = engine.levels().await(engine.levels().load(level)).simulation();

        assertThat(yard.get(yard.find("post"), Position.class)).isEqualTo(new Position(4, 2, 6));
    }

    @Test
    void snappingWhereThereIsNoTerrainIsAnError() {
        LevelConfig level = LevelConfig.builder("yard")
                .object("post", EntityDefinition.of("Post"), Place.onTerrain(-4, 6))
                .part(new Ramp())
                .build();

        assertThatThrownBy(() -> engine.levels().await(engine.levels().load(level)))
                .hasMessageContaining("'snapToTerrain' finds no terrain at x -4.0, z 6.0");
    }

    private record Ramp() implements LevelPart {
        @Override
        public CompletableFuture<Runnable> prepare(Simulation simulation, AssetScope assets, boolean forRestore) {
            return CompletableFuture.completedFuture(() -> {});
        }

        @Override
        public double heightAt(Simulation simulation, double x, double z) {
            return Math.sqrt(x);
        }
    }

    private LevelPart noting(String name) {
        return (simulation, _, forRestore) -> CompletableFuture.supplyAsync(() -> () ->
                log.add(name + " among " + simulation.entityCount() + (forRestore ? ", for a restore" : ", for play")));
    }
}
