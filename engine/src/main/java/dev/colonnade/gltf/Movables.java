package dev.colonnade.gltf;

import dev.colonnade.mesh.Deformation;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.rig.Bone;
import dev.colonnade.rig.Skeleton;
import dev.colonnade.rig.SkinJoint;
import java.util.List;
import java.util.Map;

/**
 * All that can move in a file, from which a {@link Rigging} takes what one mesh needs.
 *
 * @param nodes every node of the file, in the file's order
 * @param scene the index there of each of {@link Model#nodes}
 * @param deformations of the geometries that have a skin or morph targets, numbered as a {@link Binding} does
 */
record Movables(
        List<Movable> nodes, List<Integer> scene, List<String> clipNames, Map<Geometry, Deformation> deformations) {
    /**
     * One node.
     *
     * @param rest whose parent is not set
     * @param rank its place when all nodes are listed depth first
     * @param skin its joints, whose bones are nodes of the file. Nodes with one skin share the list.
     */
    record Movable(
            Bone rest,
            int parent,
            int rank,
            boolean hasMesh,
            List<SkinJoint> skin,
            List<Skeleton.Morph> morphs,
            List<Channel> channels) {
        boolean deforms() {
            return !skin.isEmpty() || !morphs.isEmpty();
        }
    }
}
