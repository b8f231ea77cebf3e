package dev.colonnade.gameplay.interaction;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.gameplay.Yard;
import dev.colonnade.gameplay.ground.Ground;
import dev.colonnade.gameplay.script.Verb;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HiddenChildrenTest {
    @TempDir
    Path folder;

    @Test
    void allUnderAHiddenObjectIsInertAndKeepsItsOwnReasons() {
        try (Yard yard = new Yard(folder, "", """
                gate: {entity: Prop, position: {x: 5, y: 0.5, z: 0}, config: {startsHidden: true}}
                bar: {entity: Prop, position: {x: 2, y: 0, z: 0}}
                lock: {entity: Prop, position: {x: 2, y: 0, z: 0}}
                """)) {
            yard.world().setParent(yard.find("bar"), yard.find("gate"));
            yard.world().setParent(yard.find("lock"), yard.find("bar"));
            yard.game.frames(3);
            assertThat(solid(yard)).containsExactly(false, false, false);
            yard.run(Verb.SHOW_MODEL, "lock");
            assertThat(solid(yard)).containsExactly(false, false, false);
            assertThat(yard.bytesPerStep()).isZero();
            yard.assertRepeats(5);

            yard.run(Verb.TURN_OFF, "bar");
            yard.run(Verb.SHOW_MODEL, "gate");
            assertThat(solid(yard)).containsExactly(true, false, true);
        }
    }

    private static List<Boolean> solid(Yard yard) {
        Ground ground = yard.world().service(Ground.class);
        return Stream.of(5, 7, 9).map(x -> ground.groundUnder(x, 0, 2) > 0.5f).toList();
    }
}
