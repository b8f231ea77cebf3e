package dev.colonnade.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.colonnade.animation.internal.AnimationSetup;
import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.LoggedWarnings;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.mesh.source.MeshSource;
import dev.colonnade.rig.Bone;
import dev.colonnade.rig.Clip;
import dev.colonnade.rig.Rig;
import dev.colonnade.rig.Skeleton;
import dev.colonnade.rig.SkinJoint;
import dev.colonnade.rig.Track;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.internal.SceneSetup;
import dev.colonnade.scene.internal.content.SceneContents;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * A simulation of eight steps a second with a puppet whose pose tells what it plays: each clip puts the hand's and the leg's x at
 * its own number plus the time.
 */
abstract class Puppets {
    static final float DT = 0.125f;
    static final int HAND = 3;
    static final Skeleton SKELETON = new Skeleton(
            List.of(
                    Bone.at("root", -1, 0, 0, 0),
                    Bone.at("hips", 0, 0, 1, 0),
                    Bone.at("chest", 1, 0, 0.5f, 0),
                    Bone.at("hand", 2, 1, 0, 0),
                    Bone.at("leg", 1, 0, -1, 0)),
            List.of());
    static final List<Clip> CLIPS = List.of(
            telling("Chop", 40, 1), telling("Idle", 10, 2), telling("Walking", 20, 1), telling("Running", 30, 0.5f));
    static final AnimatedModel MODEL = model(CLIPS);
    static final Cue IDLE = Cue.of("idle").withFadeSeconds(0);
    static final Cue WALK = Cue.of("walk").withFadeSeconds(0);
    static final Cue RUN = Cue.of("run").withFadeSeconds(0);
    static final Cue CHOP = Cue.of("Chop").withFadeSeconds(0);

    @EntityClass
    interface Puppet extends Animated {}

    @EntityClass
    interface Prop extends SceneEntity {}

    @RegisterExtension
    final LoggedWarnings warnings = new LoggedWarnings();

    /** Clip events and ends, in order. */
    final List<String> heard = new ArrayList<>();

    private final List<Simulation> opened = new ArrayList<>();
    Simulation simulation;
    AnimatorOps animator;
    Bones bones;
    long puppet;

    @AfterEach
    void close() {
        opened.forEach(Simulation::close);
    }

    /** Opens a simulation with one puppet. */
    void open(MeshSource model, Record... values) {
        open(model, UnaryOperator.identity());
        puppet = simulation.spawn(Puppet.class, values);
    }

    /** Opens an empty one. */
    void open(MeshSource model, UnaryOperator<SimulationBuilder> more) {
        SceneContents scene = new SceneContents(
                new AssetManager(AssetRoots.folder(Path.of(System.getProperty("colonnade.corpus", "")))));
        scene.draw(Puppet.class, model);
        SimulationBuilder builder = Simulation.builder("stage").stepSeconds(DT).entityClasses(Puppet.class, Prop.class);
        // The game's systems are added last, to show that animation still runs after them.
        simulation = more.apply(AnimationSetup.addTo(SceneSetup.addTo(builder, scene)))
                .build();
        opened.add(simulation);
        animator = simulation.access(AnimatorOps.class);
        bones = simulation.service(Bones.class);
    }

    void listen() {
        simulation.bus().trace(ClipEventView.class, event -> heard.add(event.name()));
        simulation.bus().trace(ClipEndView.class, end -> heard.add(("end " + end.clip() + " " + end.layer()).strip()));
    }

    void step(int steps) {
        for (int i = 0; i < steps; i++) {
            simulation.step();
        }
    }

    void play(Cue cue) {
        animator.animate(puppet, cue);
    }

    ClipPlayback playback() {
        return simulation.get(puppet, ClipPlayback.class);
    }

    float hand() {
        return xOf("hand");
    }

    float xOf(String bone) {
        return bones.matrixInModel(puppet, bone, new Matrix4f()).m30();
    }

    static AnimatedModel model(List<Clip> clips) {
        return AnimatedModel.of(plain(SKELETON, clips));
    }

    static MeshConfig plain(Skeleton skeleton, List<Clip> clips) {
        List<SkinJoint> joints = IntStream.range(0, skeleton.bones().size())
                .mapToObj(bone -> new SkinJoint(bone, new Matrix4f()))
                .toList();
        return MeshConfig.of(
                Mesh.of(Shapes.box(1, 1, 1), Material.of(Color.WHITE)).withRig(new Rig(skeleton, joints, clips)));
    }

    static Clip telling(String name, float number, float seconds) {
        return new Clip(
                name,
                List.of(
                        moving(HAND, seconds, number, 0, 0, number + seconds, 0, 0),
                        moving(4, seconds, number, -1, 0, number + seconds, -1, 0)));
    }

    static Track moving(int bone, float seconds, float... fromAndTo) {
        return new Track(
                bone, Track.Property.TRANSLATION, Track.Interpolation.LINEAR, new float[] {0, seconds}, fromAndTo);
    }

    static Track turning(int bone, float seconds, Rotation from, Rotation to) {
        float[] values = {from.x(), from.y(), from.z(), from.w(), to.x(), to.y(), to.z(), to.w()};
        return new Track(bone, Track.Property.ROTATION, Track.Interpolation.LINEAR, new float[] {0, seconds}, values);
    }

    static void assertNear(Vector3f actual, float x, float y, float z) {
        assertThat(new float[] {actual.x, actual.y, actual.z}).containsExactly(new float[] {x, y, z}, within(1e-3f));
    }

    /** The fewest bytes that any of some rounds allocates on this thread. */
    static long leastGarbage(int rounds, Runnable round) {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int i = 0; i < rounds && least > 0; i++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            round.run();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
