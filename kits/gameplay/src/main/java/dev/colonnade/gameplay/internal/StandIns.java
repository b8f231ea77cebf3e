package dev.colonnade.gameplay.internal;

import dev.colonnade.animation.Animated;
import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.rig.Bone;
import dev.colonnade.rig.Clip;
import dev.colonnade.rig.Rig;
import dev.colonnade.rig.Skeleton;
import java.util.List;

/** Plain shapes in the place of characters. */
public final class StandIns {
    private StandIns() {}

    /** The mesh with an idle clip that moves nothing, as an {@link Animated} class needs. */
    public static Mesh animated(Mesh mesh, AssetScope assets) {
        Skeleton skeleton = new Skeleton(List.of(Bone.at("body", -1, 0, 0, 0)), List.of());
        Rig rig = new Rig(skeleton, List.of(), List.of(new Clip("Idle", List.of())));
        return AnimatedModel.of(MeshConfig.of(mesh.withRig(rig))).load(assets);
    }
}
