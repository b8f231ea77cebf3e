package dev.colonnade.animation.model;

import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.source.MeshSource;
import dev.colonnade.rig.Bone;
import dev.colonnade.rig.Clip;
import dev.colonnade.rig.Rig;
import dev.colonnade.rig.Skeleton;
import dev.colonnade.rig.SkinJoint;
import dev.colonnade.rig.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A rigged mesh turned and scaled about its origin, by a nameless bone above all its others. */
record Refit(MeshSource source, Quaternionfc rotation, float scale) implements MeshSource {
    @Override
    public @Nullable Mesh load(AssetScope assets) {
        Mesh mesh = source.load(assets);
        Rig rig = mesh == null ? null : mesh.rig().orElse(null);
        if (mesh == null || rig == null) {
            return mesh;
        }
        Matrix4f matrix = new Matrix4f().rotation(rotation).scale(scale);
        return mesh.mapParts(part -> new Mesh.Part(refit(part.geometry(), matrix), part.material()))
                .withRig(refit(rig));
    }

    @Override
    public Optional<String> path() {
        return source.path();
    }

    private static Geometry refit(Geometry geometry, Matrix4fc matrix) {
        Geometry atRest = geometry.transformed(matrix);
        return geometry.deformation().map(atRest::with).orElse(atRest);
    }

    private Rig refit(Rig rig) {
        List<Bone> bones = new ArrayList<>();
        bones.add(new Bone("", -1, new Vector3f(), rotation, new Vector3f(scale)));
        for (Bone bone : rig.skeleton().bones()) {
            bones.add(new Bone(bone.name(), bone.parent() + 1, bone.translation(), bone.rotation(), bone.scale()));
        }
        return new Rig(
                new Skeleton(bones, rig.skeleton().morphs()),
                rig.joints().stream()
                        .map(joint -> new SkinJoint(joint.bone() + 1, joint.inverseBind()))
                        .toList(),
                rig.clips().stream()
                        .map(clip -> new Clip(
                                clip.name(),
                                clip.tracks().stream().map(Refit::shifted).toList()))
                        .toList());
    }

    private static Track shifted(Track track) {
        return track.property() == Track.Property.WEIGHT ? track : track.withTarget(track.target() + 1);
    }
}
