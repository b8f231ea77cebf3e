package dev.colonnade.gameplay.cinematic;

import static dev.colonnade.gameplay.cinematic.CinematicKind.SEQUENCE;
import static dev.colonnade.gameplay.cinematic.CinematicKind.SHOT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.actor.Hold;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.script.ActionRunView;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.input.Binding;
import dev.colonnade.input.Key;
import dev.colonnade.render.Camera;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CinematicTest {
    private static final String GAME = """
            hotkeys: {menu: {do: notify, value: menu}}
            cinematics:
              options: {skip: {keys: [Escape], after: 0.5}}
              shots:
                line: {length: 2, from: {x: 0, y: 1, z: 10}, to: {x: 8, y: 1, z: 10}, lookAt: {y: 1}, ease: linear, fov: 0.5, fovTo: 1}
                curve: {length: 2, from: {x: 0}, via: [{x: 5, y: 5}], to: {x: 10}, lookAt: {z: -9}}
                round: {length: 1, from: {object: __player__, z: 4}, lookAt: __player__, orbit: 1.5707964}
              sequences:
                intro:
                  shots: [line, {shot: round, blend: 0.5, onStart: {do: signal, name: second}}]
                  blendOut: 0.25
                  onEnd: {do: signal, name: over}
            """;

    @EntityClass(components = {Player.class, Hold.class})
    interface Walker extends SceneEntity {}

    @TempDir
    Path folder;

    private TestGame game;
    private Cinematics cinematics;
    private long walker;
    private final Camera own = Camera.lookingAt(new Vector3f(0, 50, 50), new Vector3f());
    private final List<String> heard = new ArrayList<>();

    @BeforeEach
    void open() {
        game = TestGame.open(folder, GAME, Walker.class);
        cinematics = game.gameplay.cinematics();
        walker = game.simulation().spawn(Walker.class, new Position(100, 0, 0));
        game.engine.scene().setCamera(own);
        game.engine
                .bus()
                .on(CinematicStartView.class, start -> heard.add("start " + start.id() + " " + start.length()));
        game.engine.bus().on(CinematicEndView.class, end -> heard.add("end " + end.id() + " " + end.reason()));
        game.engine.bus().on(ActionRunView.class, run -> {
            if (run.verb() == Verb.SIGNAL) {
                heard.add(run.name());
            }
        });
    }

    @AfterEach
    void close() {
        game.close();
    }

    private static void assertAt(Vector3dc point, double x, double y, double z) {
        assertThat(point.distance(x, y, z)).as("%s", point).isLessThan(1e-3);
    }

    private Vector3d eye() {
        return new Vector3d(game.engine.scene().camera().position());
    }

    private boolean isHeld() {
        return game.simulation().get(walker, Hold.class).reasons() != 0;
    }

    @Test
    void thePoseFollowsThePathAtAnyTime() {
        assertAt(cinematics.pose("line", 0.5).eye(), 2, 1, 10);
        assertThat(cinematics.pose("line", 0.5).fov()).isEqualTo(0.625f);
        assertAt(cinematics.pose("line", -1).eye(), 0, 1, 10);
        assertAt(cinematics.pose("line", 99).eye(), 8, 1, 10);
        assertAt(cinematics.pose("curve", 1).eye(), 5, 5, 0);
        assertThat(cinematics.pose("curve", 0.05).eye().length())
                .as("it starts at rest")
                .isLessThan(0.03);
        assertAt(cinematics.pose("round", 1).eye(), 104, 0, 0);
        assertAt(cinematics.pose("round", 1).look(), 100, 0, 0);
        assertThat(cinematics.lengthSeconds(SEQUENCE, "intro")).isEqualTo(3);
    }

    @Test
    void aSequenceHoldsThePlayerShowsItsShotsAndGivesTheCameraBack() {
        cinematics.play(SEQUENCE, "intro");
        game.frames(61);
        assertAt(eye(), 4, 1, 10);
        Vector3f forward = game.engine.scene().camera().rotation().transform(new Vector3f(0, 0, -1));
        assertThat(forward.distance(new Vector3f(-4, 0, -10).normalize())).isLessThan(1e-3f);
        assertThat(isHeld()).isTrue();

        game.frames(75);
        assertThat(cinematics.playing().orElseThrow().step()).isEqualTo(1);
        Vector3d halfway = new Vector3d(cinematics.pose("round", 0.25).eye()).lerp(new Vector3d(8, 1, 10), 0.5);
        assertAt(eye(), halfway.x, halfway.y, halfway.z);

        game.frames(44);
        assertThat(eye().distance(0, 50, 50)).as("it has nearly glided back").isBetween(0.01, 2.0);
        game.frames(2);
        assertThat(game.engine.scene().camera()).isSameAs(own);
        assertThat(isHeld()).isFalse();
        assertThat(heard).containsExactly("start intro 3.0", "second", "end intro DONE", "over");
    }

    @Test
    void aSkipKeyCountsOnlyAfterItsDelayAndIsNoHotkey() {
        game.engine.input().bind(Binding.trigger("menu", Key.ESCAPE));
        game.gameplay.scripts().on(Verb.NOTIFY, action -> heard.add(action.value()));
        cinematics.play(SEQUENCE, "intro");
        game.frames(10);
        game.press(Key.ESCAPE, 30);
        game.press(Key.SPACE, 1);
        assertThat(cinematics.isPlaying()).isTrue();

        game.press(Key.ESCAPE, 1);
        game.press(Key.ESCAPE, 1);
        assertThat(heard).containsExactly("start intro 3.0", "end intro SKIP", "over", "menu");
    }

    @Test
    void anotherShotOrAStopEndsIt() {
        cinematics.play(SHOT, "line");
        game.frames(5);
        cinematics.play(SHOT, "round");
        game.frames(5);
        cinematics.stop();
        game.frames(1);
        assertThat(heard).containsExactly("start line 2.0", "end line STOP", "start round 1.0", "end round STOP");
        assertThat(game.engine.scene().camera()).isSameAs(own);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> cinematics.play(SHOT, "lien"))
                .withMessageContaining("'line'");
    }

    @Test
    void aRestoreGoesOnFromTheSamePicture() {
        cinematics.play(SEQUENCE, "intro");
        game.frames(30);
        Snapshot middle = game.simulation().snapshot();
        game.frames(200);
        long hash = game.simulation().stateHash();

        game.simulation().restore(middle);
        game.frames(1);
        assertAt(eye(), 2, 1, 10);
        game.frames(199);
        assertThat(game.simulation().stateHash()).isEqualTo(hash);
    }

    @Test
    void mistakesNameTheirLines() {
        assertThatThrownBy(() -> TestGame.read(folder, """
                        cinematics:
                          options: {skip: {keys: [Escpe]}}
                          shots:
                            a: {length: 0, lookAt: door}
                        """))
                .hasMessageContainingAll(
                        "game.yaml:2:27: 'keys' has no key 'Escpe'. Did you mean 'Escape'?",
                        "game.yaml:4:5: 'from' is required",
                        "game.yaml:4:9: 'length' must be from");
        assertThat(TestGame.read(folder, """
                        cinematics:
                          shots: {a: {from: {}, lookAt: door}}
                          sequences: {s: [b], t: []}
                        """).check())
                .extracting(finding ->
                        finding.where().line() + " " + finding.message().split("\\.", 2)[0])
                .containsExactly("2 unknown object 'door'", "3 unknown shot 'b'", "3 the sequence 't' has no shots");
    }
}
