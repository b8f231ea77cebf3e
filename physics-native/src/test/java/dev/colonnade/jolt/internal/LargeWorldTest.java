package dev.colonnade.jolt.internal;

import static dev.colonnade.jolt.internal.Lab.SLOP;
import static dev.colonnade.jolt.internal.Lab.box;
import static dev.colonnade.jolt.internal.Lab.hiker;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.Entities;
import dev.colonnade.physics.PhysicsLimits;
import dev.colonnade.physics.body.Joint;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.scene.OriginFocus;
import dev.colonnade.scene.Vector3;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.scene.internal.transform.LargeWorld;
import dev.colonnade.simulation.History;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LargeWorldTest {
    private static final float FAR = 100_000;

    @RegisterExtension
    final Lab lab = new Lab();

    private long hiker;

    @BeforeEach
    void goFarOut() {
        lab.use(LargeWorld.addTo(Lab.builder(PhysicsLimits.DEFAULTS)).build());
        lab.place(new Shape.Box(4000, 2, 100), FAR, -1, 0);
        hiker = lab.spawn(hiker(FAR, 0, 0));
        lab.simulation.add(hiker, new OriginFocus());
        lab.run(2);
    }

    @Test
    void aCharacterAndABodyMoveByMillimetresAHundredKilometresOut() {
        long puck = lab.spawn(box(lab.at(hiker).x(), 0.5f, 5).friction(0).velocity(new Vector3(0.12f, 0, 0)));
        lab.characters().walk(hiker, 0.06f, 0);
        lab.run(300);

        // There a float has steps of 8 mm, so without the shift neither would move at all.
        assertThat(absoluteX(hiker) - FAR).isCloseTo(0.3, within(0.002));
        assertThat(absoluteX(puck) - FAR).isCloseTo(0.6, within(0.002));
    }

    @Test
    void aShiftDisturbsNothingAndRollsBack() {
        float here = lab.at(hiker).x();
        long resting = lab.spawn(box(here, 0.5f, 5).reportsCollisions(true));
        long hanging = lab.spawn(box(here, 5, 9));
        lab.join(Joint.fixed(hanging, Entities.NONE));
        lab.run(60);
        WorldOrigin before = lab.simulation.resource(WorldOrigin.class);
        History history = lab.simulation.keepHistory(200);
        lab.characters().walk(hiker, 400, 0);
        lab.run(200);

        assertThat(lab.simulation.resource(WorldOrigin.class)).isNotEqualTo(before);
        assertThat(absoluteX(hiker) - FAR).isCloseTo(400 * 200 / 60.0, within(0.05));
        assertThat(absoluteX(hanging)).isCloseTo(FAR, within(0.001));
        assertThat(lab.physics.isAwake(resting)).isFalse();
        assertThat(lab.groundAt(lab.at(resting).x(), 5)).isCloseTo(1, SLOP);
        assertThat(lab.heard).hasSize(1);

        long hash = lab.simulation.stateHash();
        history.rollBack(200);
        assertThat(lab.simulation.stateHash()).isEqualTo(hash);
    }

    private double absoluteX(long entity) {
        return lab.simulation.resource(WorldOrigin.class).x() + lab.at(entity).x();
    }
}
