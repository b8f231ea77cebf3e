package dev.colonnade.standalone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.scene.OriginFocus;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.spatial.Picker;
import dev.colonnade.spatial.RayCast;
import dev.colonnade.spatial.Search;
import dev.colonnade.spatial.SpatialIndex;
import dev.colonnade.steering.Agent;
import dev.colonnade.steering.Seek;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class StandaloneTest {
    @EntityClass
    interface Stroller extends SceneEntity {
        MeshConfig MESH = MeshConfig.of("box");
    }

    private final SimulationBuilder game = Standalone.addScene(
            Simulation.builder("alone").entityClasses(Stroller.class), AssetRoots.folder(Path.of("")));

    @Test
    void withNoEngineAnAgentIsSteeredFoundAndPicked() {
        try (Simulation simulation = game.build()) {
            long stroller = simulation.spawn(Stroller.class, Agent.of(5), Seek.point(4, 0, 0));
            for (int step = 0; step < 180; step++) {
                simulation.step();
            }

            try (Search near = simulation.service(SpatialIndex.class).search()) {
                assertThat(near.nearest(4, 0, 0, 0.2f)).isEqualTo(stroller);
            }
            try (RayCast down = simulation.service(Picker.class).cast()) {
                assertThat(down.hits(4, 5, 0, 0, -1, 0, 10)).isTrue();
                assertThat(down.distance()).isCloseTo(4.5f, within(1e-4f));
            }
        }
    }

    @Test
    void withNoEngineALargeWorldFollowsItsFocus() {
        try (Simulation simulation = Standalone.addLargeWorld(game).build()) {
            simulation.spawn(Stroller.class, new Position(2048, 0, 0), new OriginFocus());

            simulation.step();

            assertThat(simulation.resource(WorldOrigin.class)).isEqualTo(new WorldOrigin(2048, 0, 0));
        }
    }
}
