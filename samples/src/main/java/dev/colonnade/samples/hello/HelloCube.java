package dev.colonnade.samples.hello;

import dev.colonnade.camera.ArcRotateCamera;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Step;
import dev.colonnade.engine.Engine;
import dev.colonnade.launcher.Game;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.RotationRef;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;

/** A lit, spinning cube. */
public final class HelloCube implements Game {
    @EntityClass
    interface Cube extends SceneEntity {
        MeshConfig MESH = MeshConfig.of("box").with("size", 1.5f).withColor(1, 0.35f, 0.08f);
    }

    @EachEntity
    static void spin(RotationRef rotation, Step step) {
        rotation.set(rotation.get().then(Rotation.around(0.3f, 1, 0.2f, step.dt())));
    }

    @Override
    public SimulationBuilder simulation() {
        return Simulation.builder("hello").entityClasses(Cube.class).systems(HelloCube.class);
    }

    @Override
    public void start(Engine engine) {
        engine.simulation().spawn(Cube.class);
        engine.scene().addDaylight();
        engine.scene().setCamera(new ArcRotateCamera(1, 1.1, 5));
    }
}
