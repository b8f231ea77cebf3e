package dev.colonnade.samples.mannequin;

import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.source.MeshSource;
import dev.colonnade.rig.Rig;
import dev.colonnade.rig.Skeleton;
import dev.colonnade.samples.mannequin.Loft.Ring;
import java.util.List;
import java.util.stream.Stream;

/**
 * A figure 1.75 m tall that stands on its origin and faces -Z. It is white and grey, so that a tint colours it. Its clips are
 * {@code Idle}, {@code Walk}, {@code Run}, {@code Jump} and {@code Wave}.
 */
public final class Mannequin implements MeshSource {
    /** The metres a second at which the feet of {@code Walk} do not slide. */
    public static final float WALK_SPEED = 1.4f;

    /** The same for {@code Run}. */
    public static final float RUN_SPEED = 3.8f;

    private static final float LIGHT = 1;
    private static final float MID = 0.35f;
    private static final float DARK = 0.04f;

    /** Creates the source. */
    public Mannequin() {}

    @Override
    public Mesh load(AssetScope assets) {
        Skeleton skeleton =
                new Skeleton(Stream.of(Limb.values()).map(Limb::bone).toList(), List.of());
        Rig rig = new Rig(skeleton, Stream.of(Limb.values()).map(Limb::joint).toList(), Gaits.all());
        Mesh.Part body = new Mesh.Part(body(), Material.of(Color.WHITE).withRoughness(0.5f));
        return Mesh.of(List.of(body)).withRig(rig);
    }

    private static Geometry body() {
        Loft loft = new Loft();
        loft.tube(
                0,
                8,
                0.05f,
                0.04f,
                new Ring(1.4f, 0.4f, 0.22f, LIGHT, Limb.CHEST),
                new Ring(1.26f, 0.44f, 0.29f, LIGHT, Limb.CHEST),
                new Ring(1.02f, 0, 0.3f, 0.21f, LIGHT, Limb.CHEST, Limb.HIPS),
                new Ring(0.98f, 0.32f, 0.22f, DARK, Limb.HIPS),
                new Ring(0.84f, 0.37f, 0.24f, MID, Limb.HIPS));
        loft.tube(
                0,
                8,
                0.04f,
                0.06f,
                new Ring(1.71f, 0.21f, 0.23f, LIGHT, Limb.HEAD),
                new Ring(1.61f, 0.28f, 0.3f, LIGHT, Limb.HEAD),
                new Ring(1.49f, 0.21f, 0.24f, LIGHT, Limb.HEAD));
        // The visor shows which way it faces.
        loft.tube(
                0,
                6,
                0,
                0,
                new Ring(1.65f, -0.08f, 0.22f, 0.18f, DARK, Limb.HEAD, Limb.HEAD),
                new Ring(1.57f, -0.08f, 0.22f, 0.18f, DARK, Limb.HEAD, Limb.HEAD));
        addArm(loft, Limb.LEFT_ARM, Limb.LEFT_FOREARM, Limb.LEFT_HAND);
        addArm(loft, Limb.RIGHT_ARM, Limb.RIGHT_FOREARM, Limb.RIGHT_HAND);
        addLeg(loft, Limb.LEFT_THIGH, Limb.LEFT_SHIN, Limb.LEFT_FOOT);
        addLeg(loft, Limb.RIGHT_THIGH, Limb.RIGHT_SHIN, Limb.RIGHT_FOOT);
        return loft.build();
    }

    private static void addArm(Loft loft, Limb arm, Limb forearm, Limb hand) {
        loft.tube(
                arm.x,
                6,
                0.07f,
                0.05f,
                new Ring(arm.y, 0.16f, 0.17f, LIGHT, arm),
                new Ring(forearm.y, 0, 0.1f, 0.11f, LIGHT, arm, forearm),
                new Ring(hand.y + 0.03f, 0, 0.08f, 0.09f, MID, forearm, hand),
                new Ring(hand.y - 0.06f, 0.1f, 0.12f, DARK, hand));
    }

    private static void addLeg(Loft loft, Limb thigh, Limb shin, Limb foot) {
        loft.tube(
                thigh.x,
                6,
                0.05f,
                0,
                new Ring(thigh.y, 0.19f, 0.21f, MID, thigh),
                new Ring(shin.y, 0, 0.14f, 0.15f, MID, thigh, shin),
                new Ring(foot.y + 0.02f, 0, 0.11f, 0.12f, MID, shin, foot),
                new Ring(0, -0.05f, 0.14f, 0.32f, DARK, foot, foot));
    }
}
