package dev.colonnade.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.gltf.GltfFixture;
import dev.colonnade.gltf.PosedMesh;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.scene.EntityMeshes;
import org.junit.jupiter.api.Test;

class AdoptedRigTest extends LevelFixture {
    @Test
    void anAdoptedNodeHasTheClipsOfThoseUnderItInItsEntitysSpace() {
        String lift =
                "samplers: [{input: 1, output: 2}], channels: [{sampler: 0, target: {node: %d, path: 'translation'}}]";
        game.define("Test", "", "entities: {door: {entity: Gate}}");
        new GltfFixture()
                .floats("SCALAR", 0, 2)
                .floats("VEC3", 0, 0, 0, 0, 4, 0)
                .with("""
                        scenes: [{nodes: [0, 2, 3]}],
                        nodes: [{translation: [5, 6, 7], rotation: [0, 0.6, 0, 0.8], scale: [2, 3, 4], children: [1], extras: {entity: 'door'}},
                                {name: 'Bars', mesh: 0}, {mesh: 0}, {mesh: 0, extras: {entity: 'door'}}]""")
                .with("animations: [{name: 'open', %s}, {name: 'elsewhere', %s}]"
                        .formatted(lift.formatted(1), lift.formatted(2)))
                .write(folder.resolve("Test"));

        game.go(Transition.to("Test"));

        EntityMeshes meshes = simulation().service(EntityMeshes.class);
        Mesh gate = meshes.meshOf(game.all(Playground.Gate.class)[0]).orElseThrow();
        assertThat(gate.rig().orElseThrow().clips()).map(Object::toString).containsExactly("open");
        PosedMesh.assertAt(PosedMesh.vertex(gate, 0, 1, "open", 1), 1, 2, 0);
        assertThat(meshes.meshOf(game.all(Playground.Gate.class)[1])
                        .orElseThrow()
                        .rig())
                .isEmpty();
    }
}
