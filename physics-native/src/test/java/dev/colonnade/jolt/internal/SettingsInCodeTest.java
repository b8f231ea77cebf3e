package dev.colonnade.jolt.internal;

import static dev.colonnade.jolt.internal.Lab.ball;
import static dev.colonnade.jolt.internal.Lab.box;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.collision.Collision;
import dev.colonnade.physics.body.CharacterBody;
import dev.colonnade.scene.Vector3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SettingsInCodeTest {
    @RegisterExtension
    final Lab lab = new Lab();

    @Test
    void aBoxSlidesOnAColliderWithNoFriction() {
        lab.physics.place(Lab.floor().withFriction(0));
        long box = lab.spawn(box(0, 0.5f, 0).velocity(new Vector3(2, 0, 0)));
        lab.run(60);

        assertThat(lab.velocity(box).x()).isCloseTo(2, within(0.2f));
    }

    @Test
    void aBallBouncesOffASpringyCollider() {
        lab.weightless().physics.place(Lab.floor().withRestitution(1));
        long ball = lab.spawn(ball(0, 2, 0).velocity(new Vector3(0, -5, 0)));
        lab.run(40);

        assertThat(lab.velocity(ball).y()).isGreaterThan(4);
    }

    @Test
    void aColliderHoldsOnlyWhatItsLayerAndMaskAllow() {
        lab.physics.place(Lab.floor().withCollisionLayer(3).withCollisionMask(Collision.maskOf(1)));
        long held = lab.spawn(box(0, 0.5f, 0).collisionLayer(1).collisionMask(Collision.maskOf(3)));
        long unwanted = lab.spawn(box(3, 0.5f, 0).collisionLayer(2));
        long blind = lab.spawn(box(-3, 0.5f, 0).collisionLayer(1).collisionMask(Collision.maskOf(0)));
        lab.run(60);

        assertThat(lab.at(held).y()).isCloseTo(0.5f, Lab.SLOP);
        assertThat(lab.at(unwanted).y()).isNegative();
        assertThat(lab.at(blind).y()).isNegative();
        assertThatIllegalArgumentException().isThrownBy(() -> Lab.floor().withCollisionLayer(16));
    }

    @Test
    void eachOfACharactersSettingsChangesAlone() {
        CharacterBody body = CharacterBody.DEFAULTS
                .withGravityFactor(8)
                .withPushForce(7)
                .withMass(6)
                .withStepHeight(5)
                .withMaxSlope(4)
                .withCapsule(1, 2, 3);

        assertThat(body).isEqualTo(new CharacterBody(1, 2, 3, 4, 5, 6, 7, 8));
        assertThat(body.withMaxSlope(4)
                        .withStepHeight(5)
                        .withMass(6)
                        .withPushForce(7)
                        .withGravityFactor(8))
                .isEqualTo(body);
    }
}
