package dev.colonnade.samples.gallery;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.particle.EmitterEntity;
import dev.colonnade.particle.ParticleEmitter;
import dev.colonnade.particle.effect.ParticleEffect;
import dev.colonnade.particle.effect.ParticlePreset;
import dev.colonnade.render.Light;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.Simulation;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Two bowls of fire, with their smoke and light. */
final class Braziers {
    private static final float RIM_METRES = 1.05f;

    private Braziers() {}

    static void light(Simulation simulation) {
        Scene scene = Scene.of(simulation);
        ParticleEffect thinSmoke = ParticlePreset.SMOKE.effect().toBuilder()
                .rate(9)
                .gravity(0.15f, 0.3f, 0)
                .scale(0.8f)
                .prewarm(true)
                .build();
        scene.particleEffects().define("thin smoke", thinSmoke);
        scene.particleEffects()
                .define(
                        "fire",
                        ParticlePreset.FIRE.effect().toBuilder().prewarm(true).build());

        Material bronze =
                Material.of(new Color(0.3f, 0.17f, 0.08f)).withMetallic(1).withRoughness(0.5f);
        Mesh stem = Mesh.of(Shapes.cylinder(0.07f, RIM_METRES - 0.1f), bronze);
        Mesh bowl = Mesh.of(Shapes.cylinder(0.38f, 0.14f), bronze);
        for (float x : new float[] {-2.5f, 2.5f}) {
            scene.place(stem, new Matrix4f().translation(x, (RIM_METRES - 0.1f) / 2, 0));
            scene.place(bowl, new Matrix4f().translation(x, RIM_METRES - 0.07f, 0));
            scene.addLight(Light.point(new Vector3f(x, RIM_METRES + 0.4f, 0), new Color(1, 0.45f, 0.12f), 1, 6));
            simulation.spawn(EmitterEntity.class, new Position(x, RIM_METRES + 0.1f, 0), ParticleEmitter.of("fire"));
            simulation.spawn(
                    EmitterEntity.class, new Position(x, RIM_METRES + 0.6f, 0), ParticleEmitter.of("thin smoke"));
        }
    }
}
