package dev.colonnade.gameplay;

import dev.colonnade.ecs.Changed;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.With;
import dev.colonnade.gameplay.actor.internal.ModelUrl;
import dev.colonnade.gameplay.actor.internal.ModelUrlView;
import dev.colonnade.gameplay.entity.Prop;
import dev.colonnade.gameplay.ground.GroundType;
import dev.colonnade.gameplay.ground.internal.entity.GroundContactRef;
import dev.colonnade.mesh.source.MeshConfig;

/** Makes a prop wooden underfoot if its file's name says so, and it has no {@code ground} of its own. */
interface PropGroundSystems {
    @EachEntity
    @With(Prop.class)
    @Changed(ModelUrl.class)
    static void judgeByFile(ModelUrlView placed, GroundContactRef footprint) {
        String path = MeshConfig.of(placed.url()).path().orElse("");
        if (GroundType.ofModel(path.substring(path.lastIndexOf('/') + 1)) == GroundType.WOOD
                && footprint.ground() == null) {
            footprint.ground(GroundType.WOOD);
        }
    }
}
