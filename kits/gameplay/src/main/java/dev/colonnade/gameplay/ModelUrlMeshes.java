package dev.colonnade.gameplay;

import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.gameplay.actor.internal.ModelUrl;
import dev.colonnade.gameplay.entity.AnimatedProp;
import dev.colonnade.gameplay.entity.AudibleProp;
import dev.colonnade.gameplay.entity.Npc;
import dev.colonnade.gameplay.entity.Prop;
import dev.colonnade.gameplay.entity.WalkingNpc;
import dev.colonnade.gameplay.internal.StandIns;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.mesh.source.MeshSource;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.SimulationService;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Has a simulation's scene draw props and NPCs by their {@link ModelUrl#url}. */
final class ModelUrlMeshes implements SimulationService {
    static SimulationBuilder addTo(SimulationBuilder builder) {
        return builder.copy()
                .entityClasses(Prop.class, AnimatedProp.class, AudibleProp.class, Npc.class, WalkingNpc.class)
                .ownService(ModelUrlMeshes.class, ModelUrlMeshes::new);
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        Scene scene = Scene.of(simulation);
        scene.draw(Prop.class, ModelUrl.class, placed -> MeshConfig.of(placed.url()));
        scene.draw(Npc.class, ModelUrl.class, placed -> character(MeshConfig.of(placed.url())));
    }

    private static MeshSource character(MeshConfig mesh) {
        if (mesh.path().isPresent()) {
            return AnimatedModel.of(mesh).turnedAround();
        }
        return assets -> StandIns.animated(fillingTheCapsule(mesh.load(assets)), assets);
    }

    private static Mesh fillingTheCapsule(Mesh primitive) {
        Vector3f size = primitive.bounds().orElseThrow().size().max(new Vector3f(0.01f));
        float width = 2 * Npc.CAPSULE.radius();
        Matrix4f fit = new Matrix4f()
                .translation(0, Npc.CAPSULE.centerY(), 0)
                .scale(width / size.x, Npc.CAPSULE.height() / size.y, width / size.z);
        return primitive.mapParts(part -> new Mesh.Part(part.geometry().transformed(fit), part.material()));
    }
}
