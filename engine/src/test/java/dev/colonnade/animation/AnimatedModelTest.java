package dev.colonnade.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.animation.AnimationEvents.Kind;
import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.animation.model.AnimatedModel.Point;
import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.gltf.PosedMesh;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.mesh.source.MeshSource;
import dev.colonnade.rig.Bake;
import dev.colonnade.rig.Bone;
import dev.colonnade.rig.Clip;
import dev.colonnade.rig.Skeleton;
import dev.colonnade.scene.EntityMeshes;
import dev.colonnade.scene.WorldTransforms;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimatedModelTest extends Puppets {
    private static final String KNIGHT = "kits/kaykit-adventurers/Knight.glb";
    private static final String FOX = "models/Fox/Fox.glb";

    /** Its hips are twice as high, its bones in another order, and it has a tail. */
    private static final MeshSource GIANT = plain(
            new Skeleton(List.of(Bone.at("tail", -1, 0, 0, 0), Bone.at("hips", -1, 0, 2, 0)), List.of()),
            List.of(
                    new Clip("Chop", List.of(moving(1, 1, 0, 2, 0, 4, 1, 0), moving(0, 1, 0, 0, 0, 1, 1, 1))),
                    new Clip("Leap", List.of(moving(1, 1, 0, 2, 0, 0, 6, 0))),
                    new Clip("Wag", List.of(moving(0, 1, 0, 0, 0, 1, 1, 1)))));

    @AutoClose
    private final AssetScope assets =
            new AssetManager(AssetRoots.folder(Path.of(System.getProperty("colonnade.corpus", "")))).openScope();

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "Armature|Sit_Idle, Armature|Idle, JumpIdle; {idle=Armature|Idle, jump=JumpIdle}",
                "WalkBack, walk_cycle_02, SprintLoop, Trunk, Rune; {run=SprintLoop, walk=walk_cycle_02}",
                "Jump_Land, Jump_Full_Short, Stand_Up, Breathing; {idle=Breathing, jump=Jump_Full_Short}",
                "Take 001; {idle=Take 001}",
                "Open, Close; {}"
            })
    void rolesAreGuessedFromTheNamesInAnyOrder(String names, String roles) {
        List<Clip> clips =
                Stream.of(names.split(", ")).map(name -> telling(name, 0, 1)).toList();
        assertThat(AnimatedModel.rolesOf(model(clips).load(assets))).hasToString(roles);
        assertThat(AnimatedModel.rolesOf(plain(SKELETON, clips.reversed()).load(assets)))
                .hasToString(roles);
    }

    @Test
    void aDeclaredRoleReplacesTheGuessAndPlaysByItsName() {
        AnimatedModel model = MODEL.withRole("walk", "Running").withRole("attack", "Chop");
        assertThat(AnimatedModel.rolesOf(model.load(assets)))
                .hasToString("{attack=Chop, idle=Idle, run=Running, walk=Running}");
        open(model, new FirstClip("attack"));
        assertThat(hand()).isEqualTo(40);
    }

    @Test
    void aRoleMayNameAnotherInAnyOrder() {
        assertThat(AnimatedModel.rolesOf(MODEL.withRole("hit", "attack")
                        .withRole("attack", "Chop")
                        .withRole("flee", "run")
                        .load(assets)))
                .hasToString("{attack=Chop, flee=Running, hit=Chop, idle=Idle, run=Running, walk=Walking}");
        assertThat(AnimatedModel.rolesOf(MODEL.withRole("walk", "run")
                        .withRole("run", "walk")
                        .withRole("idle", "idle")
                        .load(assets)))
                .hasToString("{idle=Idle, run=Walking, walk=Running}");
        assertRefused(MODEL.withRole("hit", "strike").withRole("strike", "hit"), "There is no clip 'strike'");
    }

    @Test
    @EnabledIfSystemProperty(named = "colonnade.corpus", matches = ".+")
    void aSwordThatIsLeftOutAndAttachedLiesWhereItWas() {
        open(AnimatedModel.of(MeshConfig.of(KNIGHT).without("2H_Sword")), new FirstClip("Cheer"));
        long sword = simulation.spawn(Prop.class, Attachment.to("2H_Sword"));
        simulation.setParent(sword, puppet);
        step(4);

        Mesh whole = assets.mesh(KNIGHT);
        Geometry blade = MeshConfig.of(KNIGHT + "#2H_Sword")
                .inOwnAxes()
                .load(assets)
                .parts()
                .getFirst()
                .geometry();
        int part = whole.parts().stream()
                .map(each -> each.geometry().vertexCount())
                .toList()
                .indexOf(blade.vertexCount());
        Matrix4f held = simulation.service(WorldTransforms.class).matrix(sword, new Matrix4f());
        for (int vertex = 0; vertex < blade.vertexCount(); vertex += 50) {
            Vector3f own = PosedMesh.vertex(whole, part, vertex, "Cheer", 4 * DT);
            assertNear(
                    held.transformPosition(new Vector3f(
                            blade.positions().get(3 * vertex),
                            blade.positions().get(3 * vertex + 1),
                            blade.positions().get(3 * vertex + 2))),
                    own.x,
                    own.y,
                    own.z);
        }
        assertThat(simulation
                        .service(EntityMeshes.class)
                        .meshOf(puppet)
                        .orElseThrow()
                        .parts())
                .hasSize(whole.parts().size() - 1);
        assertRefused(
                AnimatedModel.of(MeshConfig.of(KNIGHT).without("head")).withBakedClips("Idel"), "'Idel' in " + KNIGHT);
    }

    @Test
    void theRolesAndBlendsAreBakedUnlessOthersAreNamed() {
        AnimatedModel blended = MODEL.withBlend("mix", new Point("Chop", 0), new Point("run", 1));
        assertThat(MODEL.load(assets).rig().orElseThrow().bake()).isEqualTo(new Bake(List.of(1, 2, 3), 30));
        assertThat(blended.load(assets).rig().orElseThrow().bake().clips()).containsExactly(0, 1, 2, 3);
        assertThat(blended.withBakedClips("mix")
                        .withBakeRate(12)
                        .load(assets)
                        .rig()
                        .orElseThrow()
                        .bake())
                .isEqualTo(new Bake(List.of(0, 3), 12));
        assertThat(MODEL.withBakedClips()
                        .load(assets)
                        .rig()
                        .orElseThrow()
                        .bake()
                        .clips())
                .isEmpty();
    }

    @Test
    void borrowedClipsMoveTheBonesOfTheSameNamesInProportion() {
        AnimatedModel model = MODEL.withEvent("jump", 1, Kind.SOUND, "").withClipsFrom(GIANT);
        assertThat(model.load(assets).rig().orElseThrow().clips()).hasToString("[Chop, Idle, Walking, Running, Leap]");
        assertThat(warnings.messages())
                .containsExactly(
                        "The clips of the other model move what the model has no bone for, so that is left out: [tail]");
        open(model, new FirstClip("Chop"));
        step(4);
        assertNear(bones.position(puppet, "hips", new Vector3f()), 1, 0.75f, 0);
    }

    @Test
    void aTurnedAndScaledModelTakesItsBonesAlong() {
        open(MODEL.turnedAround().scaled(0.5f));
        step(2);
        assertNear(bones.position(puppet, "hand", new Vector3f()), -5.125f, 0.75f, 0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MODEL.scaled(0))
                .withMessage("A model's scale must be above zero, not 0.0");
    }

    @Test
    @EnabledIfSystemProperty(named = "colonnade.corpus", matches = ".+")
    void aTurnedAndScaledFoxTakesItsVerticesAlongPosedAndAtRest() {
        Mesh fox = assets.mesh(FOX);
        Mesh fitted = AnimatedModel.of(FOX).turnedAround().scaled(0.01f).load(assets);
        Vector3f posed = PosedMesh.vertex(fox, 0, 7, "Run", 0.4f).mul(0.01f);
        assertNear(PosedMesh.vertex(fitted, 0, 7, "Run", 0.4f), -posed.x, posed.y, -posed.z);
        Vector3f middle = new Vector3f(fox.bounds().orElseThrow().center()).mul(0.01f);
        assertNear(new Vector3f(fitted.bounds().orElseThrow().center()), -middle.x, middle.y, -middle.z);
    }

    @Test
    void aMistakeFailsTheLoadWithTheNearestName() {
        assertRefused(MODEL.withRole("attack", "Chip"), "There is no clip 'Chip' in the model. Did you mean 'Chop'?");
        assertRefused(
                MODEL.withEvent("wakl", 0, Kind.SOUND, ""),
                "There is no clip 'wakl' in the model. Did you mean 'walk'?");
        assertRefused(MODEL.withBakedClips("Runing"), "Did you mean 'Running'?");
        assertRefused(MODEL.withBlend("mix", new Point("Idel", 0)), "Did you mean 'Idle'?");
        assertRefused(MODEL.withLayer("arms", "Chest"), "There is no bone 'Chest' in the model. Did you mean 'chest'?");
        assertRefused(MODEL.withRootMotion("hip"), "Did you mean 'hips'?");
        assertRefused(
                MODEL.withClipsFrom(GIANT, "Leep"), "There is no clip 'Leep' in the other model. Did you mean 'Leap'?");
        assertRefused(
                MODEL.withClipsFrom(GIANT, "Wag"),
                "The clip 'Wag' of the other model moves no bone that the model has, only [tail].");
        assertRefused(
                MODEL.withEvent("run", 0.6f, Kind.SOUND, ""),
                "'Running' of the model lasts 0.5 seconds, so it can have no event at 0.6.");
        assertRefused(
                MODEL.withLayer("arms").withAdditiveLayer("arms"), "The layer 'arms' of the model is declared twice.");
        assertRefused(MODEL.withBlend("Chop", new Point("idle", 0)), "The name 'Chop' is taken");
        assertRefused(
                MODEL.withRole("costarring", "Chop").withRole("liquid", "Idle"),
                "'costarring' and 'liquid' happen to have the same key");
        assertRefused(
                AnimatedModel.of("box"), "There is no animation in box. Export it with its skeleton and its clips.");
        assertRefused(model(List.of()), "There is no animation in the model.");
        assertRefused(MODEL.withClipsFrom("sphere"), "There is no animation in sphere.");
    }

    @Test
    void wrongNumbersAreRefusedWhereTheyAreWritten() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MODEL.withBlend("mix", new Point("idle", 0), new Point("walk", -0f)))
                .withMessage("The blend 'mix' needs 1 to 32 clips in different places, not 2 in 1.");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Point("idle", Float.NaN))
                .withMessageContaining("finite");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MODEL.withEvent("idle", -1, Kind.SOUND, ""))
                .withMessageContaining("-1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MODEL.withBakeRate(0))
                .withMessageContaining("frames a second");
    }

    @Test
    void aFailedLoadIsLoggedAndTheGameGoesOn() {
        open(MODEL.withRole("attack", "Chip"));
        step(2);
        assertThat(bones.has(puppet, "hand")).isFalse();
        assertThat(warnings.messages()).singleElement().asString().contains("stage-1", "Did you mean 'Chop'?");
    }

    @Test
    @EnabledIfSystemProperty(named = "colonnade.corpus", matches = ".+")
    void theKnightsAndTheFoxsRolesAreGuessed() {
        assertThat(AnimatedModel.rolesOf(AnimatedModel.of(KNIGHT).load(assets)))
                .hasToString("{idle=Idle, jump=Jump_Full_Long, run=Running_A, walk=Walking_A}");
        assertThat(AnimatedModel.rolesOf(assets.mesh(FOX))).hasToString("{idle=Survey, run=Run, walk=Walk}");
    }

    @ParameterizedTest
    @CsvSource({KNIGHT + ", foot.l, foot.r", FOX + ", b_LeftFoot02_018, b_RightFoot02_022"})
    @EnabledIfSystemProperty(named = "colonnade.corpus", matches = ".+")
    void theirFeetPassEachOtherAsTheyWalk(String file, String left, String right) {
        open(AnimatedModel.of(file), new FirstClip("walk"));
        Set<Boolean> leftAhead = new HashSet<>();
        for (int i = 0; i < 8; i++) {
            step(1);
            leftAhead.add(
                    bones.position(puppet, left, new Vector3f()).z > bones.position(puppet, right, new Vector3f()).z);
        }
        assertThat(leftAhead).hasSize(2);
        assertThat(warnings.messages()).isEmpty();
    }

    @Test
    @EnabledIfSystemProperty(named = "colonnade.corpus", matches = ".+")
    void theKnightsDodgeGoesTheSameWayBorrowedAndAsRootMotion() {
        open(AnimatedModel.of(KNIGHT));
        play(Cue.of("Dodge_Left").once());
        step(3);
        Vector3f own = bones.position(puppet, "hand.r", new Vector3f());

        open(
                AnimatedModel.of(KNIGHT)
                        .withClipFrom(KNIGHT, "Dodge_Left", "dodge")
                        .withRootMotion("hips", "dodge"),
                RootMotion.DEFAULTS);
        play(Cue.of("dodge").once());
        step(3);
        assertThat(bones.position(puppet, "hand.r", new Vector3f()).distance(own))
                .isLessThan(0.01f);
        assertThat(simulation
                        .service(WorldTransforms.class)
                        .position(puppet, new Vector3f())
                        .length())
                .isGreaterThan(0.1f);
        assertThat(warnings.messages()).isEmpty();
    }

    private void assertRefused(AnimatedModel model, String message) {
        assertThatThrownBy(() -> model.load(assets))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining(message);
    }
}
