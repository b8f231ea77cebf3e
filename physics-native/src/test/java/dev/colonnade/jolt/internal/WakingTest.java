package dev.colonnade.jolt.internal;

import static dev.colonnade.jolt.internal.Lab.SLOP;
import static dev.colonnade.jolt.internal.Lab.box;
import static dev.colonnade.jolt.internal.Lab.hiker;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.physics.body.Joint;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.physics.body.Movement;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Vector3;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing stays behind in the air, or is carried by a support that has gone. */
class WakingTest {
    @RegisterExtension
    final Lab lab = new Lab().withFloor();

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theTopOfAStackFallsWhenTheTwoUnderItGoInOneStep(boolean despawned) {
        long[] under = {lab.spawn(box(0, 0.5f, 0)), lab.spawn(box(0, 1.5f, 0))};
        long top = lab.spawn(box(0, 2.5f, 0));
        putToSleep(top);

        for (long body : under) {
            if (despawned) {
                lab.simulation.despawn(body);
            } else {
                lab.simulation.set(body, new Position(9 * lab.at(body).y(), 0.5f, 0));
            }
        }
        lab.run(90);

        assertThat(lab.at(top).y()).isCloseTo(0.5f, SLOP);
    }

    @Test
    void aBodyFollowsTheStaticOneThatItIsJoinedTo() {
        long hook = lab.spawn(box(0, 9, 0).motion(Motion.STATIC));
        long lamp = lab.spawn(box(0, 6, 0));
        lab.join(Joint.fixed(lamp, hook));
        putToSleep(lamp);

        lab.simulation.set(hook, new Position(5, 9, 0));
        lab.run(90);

        assertThat(lab.at(lamp).x()).isCloseTo(5, SLOP);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCharacterDropsWhenItsPlatformIsReplacedByABulletOrPutElsewhere(boolean replaced) {
        long platform = lab.spawn(box(0, 5, 0).motion(Motion.KINEMATIC));
        long hiker = lab.spawn(hiker(0, 5.5f, 0));
        lab.run(30);
        Vector3 fast = new Vector3(20, 20, 0);

        if (replaced) {
            lab.simulation.despawn(platform);
            lab.spawn(box(50, 9, 0).velocity(fast));
        } else {
            lab.simulation.set(platform, new Position(50, 9, 0));
            lab.simulation.set(platform, new Movement(fast, Vector3.ZERO));
            lab.simulation.setState(platform, Map.of("motion", Motion.DYNAMIC));
        }
        lab.run(90);

        assertThat(lab.at(hiker).x()).isCloseTo(0, SLOP);
        assertThat(lab.at(hiker).y()).isCloseTo(0, SLOP);
    }

    private void putToSleep(long body) {
        lab.run(180);
        assertThat(lab.physics.isAwake(body)).isFalse();
    }
}
