package dev.colonnade.jolt.internal;

import static dev.colonnade.jolt.internal.Lab.G;
import static dev.colonnade.jolt.internal.Lab.SLOP;
import static dev.colonnade.jolt.internal.Lab.ball;
import static dev.colonnade.jolt.internal.Lab.box;
import static dev.colonnade.jolt.internal.Lab.hiker;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.collision.Collision;
import dev.colonnade.collision.CollisionStartView;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.physics.PhysicsLimits;
import dev.colonnade.physics.body.BodyShape;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.Vector3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CollisionsTest {
    @RegisterExtension
    final Lab lab = new Lab();

    @Test
    void twoTouchFromTheirStartToTheirEndAlsoAfterARestore() {
        long zone = lab.withFloor().spawn(sensor());
        long body = lab.spawn(box(0, 0.5f, 0));
        long far = lab.spawn(box(9, 0.5f, 0));
        assertThat(lab.physics.areTouching(zone, body)).isFalse();
        lab.run(5);
        assertThat(lab.physics.areTouching(zone, body)).isTrue();
        assertThat(lab.physics.areTouching(body, zone)).isTrue();
        assertThat(lab.physics.areTouching(zone, far)).isFalse();
        var touching = lab.simulation.snapshot();

        lab.simulation.set(body, new Position(-9, 0.5f, 0));
        lab.run(5);
        assertThat(lab.physics.areTouching(zone, body)).isFalse();

        lab.simulation.restore(touching);
        assertThat(lab.physics.areTouching(zone, body)).isTrue();
        lab.simulation.despawn(body);
        assertThat(lab.physics.areTouching(zone, body)).isFalse();
    }

    @Test
    void aLandingGivesThePointTheNormalAndTheImpulse() {
        long body = lab.withFloor()
                .spawn(ball(2, 5.5f, 3).mass(3).reportsCollisions(true).withId("ball"));
        lab.run(90);

        assertThat(lab.events()).containsExactly("start ball floor");
        var start = lab.heard.getFirst().start();
        assertThat(start.entity()).isEqualTo(body);
        assertThat(start.other()).isEqualTo(Entities.NONE);
        assertThat(start.point().x()).isCloseTo(2, SLOP);
        assertThat(start.point().y()).isCloseTo(0, within(0.2f));
        assertThat(start.normal().y()).isCloseTo(1, within(1e-4f));
        assertThat(start.impulse()).isCloseTo(3 * (float) Math.sqrt(2 * G * 5), within(0.6f));
    }

    @Test
    void eachSideThatAsksIsToldOfEveryBounceWithItsOwnNormal() {
        lab.weightless()
                .spawn(ball(0, 0, 0)
                        .velocity(new Vector3(6, 0, 0))
                        .restitution(1)
                        .reportsCollisions(true)
                        .withId("a"));
        lab.spawn(ball(3, 0, 0).restitution(1).reportsCollisions(true).withId("b"));
        lab.spawn(ball(6, 0, 0).withId("silent"));
        lab.run(90);

        assertThat(lab.events())
                .containsExactly("start a b", "start b a", "end a b", "end b a", "start b silent", "end b silent");
        assertThat(lab.heard.get(0).start().normal().x()).isCloseTo(-1, within(1e-4f));
        assertThat(lab.heard.get(1).start().normal().x()).isCloseTo(1, within(1e-4f));
        assertThat(lab.heard.get(0).start().impulse()).isCloseTo(6, within(0.01f));
    }

    @Test
    void aContinuousBulletReportsWhatItHitWithTheImpulseOfItsFlight() {
        lab.weightless()
                .spawn(box(11, 0, 0)
                        .size(new Vector3(0.05f, 9, 9))
                        .motion(Motion.STATIC)
                        .withId("wall"));
        lab.spawn(ball(0, 0, 0)
                .size(new Vector3(0.1f, 0.1f, 0.1f))
                .mass(0.01f)
                .restitution(0.5f)
                .velocity(new Vector3(300, 0, 0))
                .continuous(true)
                .reportsCollisions(true)
                .withId("bullet"));
        lab.run(10);

        assertThat(lab.events()).containsExactly("start bullet wall", "end bullet wall");
        assertThat(lab.heard.getFirst().start().impulse()).isCloseTo(4.5f, within(0.01f));
    }

    @Test
    void fallingAsleepOnTheFloorOrInASensorEndsNothing() {
        lab.withFloor().spawn(sensor().withId("zone"));
        long body = lab.spawn(box(0, 4, 0).reportsCollisions(true).withId("box"));
        lab.run(240);

        assertThat(lab.physics.isAwake(body)).isFalse();
        assertThat(lab.at(body).y()).isCloseTo(0.5f, SLOP);
        assertThat(lab.events()).containsExactly("start zone box", "start box zone", "start box floor");

        lab.bodies().applyImpulse(body, 0.1f, 0, 0);
        lab.run(60);
        assertThat(lab.heard).hasSize(3);
    }

    @Test
    void aDespawnInASensorGivesOneEndThatNamesItThoughItsSlotsAreReused() {
        lab.withFloor().spawn(sensor().withId("zone"));
        long first = lab.spawn(box(0, 0.5f, 0).withId("first"));
        lab.run(60);
        lab.simulation.despawn(first);
        lab.spawn(box(0, 0.5f, 0).withId("second"));
        lab.run(60);

        assertThat(lab.events()).containsExactly("start zone first", "end zone first", "start zone second");
    }

    @Test
    void onlyTheSurvivorIsToldOfAnEnd() {
        long zone = lab.withFloor().spawn(sensor().withId("zone"));
        lab.spawn(box(0, 0.5f, 0).reportsCollisions(true).withId("box"));
        lab.run(5);
        lab.heard.clear();
        lab.simulation.despawn(zone);
        lab.run(5);

        assertThat(lab.events()).containsExactly("end box zone");
    }

    @Test
    void aSensorSeesSleepersKinematicBodiesAndCharactersButNotSceneryOrSensors() {
        lab.withFloor().spawn(box(-1, 0.5f, 0).withId("sleeper"));
        lab.spawn(box(1, 1, 1).motion(Motion.KINEMATIC).shape(BodyShape.MESH).withId("lift"));
        lab.spawn(hiker(1, 0, -1).withId("hiker"));
        lab.spawn(box(-1, 1, -1.4f).motion(Motion.STATIC));
        lab.run(90);
        lab.spawn(sensor().withId("zone"));
        lab.spawn(sensor().collisionMask(0));
        lab.spawn(ball(0, 2.4f, 0).sensor(true).motion(Motion.KINEMATIC).size(new Vector3(0.9f, 0.9f, 0.9f)));
        lab.run(5);

        assertThat(lab.events()).containsExactly("start zone sleeper", "start zone lift", "start zone hiker");
        assertThat(lab.heard).allMatch(heard -> heard.start().impulse() == 0);
    }

    @Test
    void startsAreInSpawnOrderWhateverTheSlots() {
        long early = lab.withFloor().spawn(box(20, 5, 0));
        lab.spawn(box(0, 2, 0).reportsCollisions(true).gravityFactor(0).withId("older"));
        lab.run(1);
        lab.simulation.despawn(early);
        lab.spawn(box(3, 0.5f, 0).reportsCollisions(true).withId("newer"));
        lab.simulation.set(lab.simulation.find("older"), new Position(0, 0.5f, 0));
        lab.run(1);

        assertThat(lab.events()).containsExactly("start older floor", "start newer floor");
    }

    @Test
    void aStaticMeshThatAsksHearsWhatLandsOnItOnce() {
        lab.withFloor()
                .spawn(box(0, 0, 0)
                        .shape(BodyShape.MESH)
                        .scale(new Scale(9, 2, 9))
                        .motion(Motion.STATIC)
                        .reportsCollisions(true)
                        .withId("deck"));
        lab.spawn(box(0, 3, 0).withId("box"));
        lab.run(120);

        assertThat(lab.events()).containsExactly("start deck box");
        assertThat(lab.heard.getFirst().start().normal().y()).isCloseTo(-1, within(1e-3f));
    }

    @Test
    void twoCollideOnlyIfEachHasTheOthersLayerInItsMask() {
        for (int layer = 0; layer < Collision.LAYERS; layer++) {
            int above = Collision.LAYERS - 1 - layer;
            for (int refusal = 0; refusal < 3; refusal++) {
                lab.spawn(box(2 * layer, 0, 2 * refusal)
                        .motion(Motion.STATIC)
                        .collisionLayer(layer)
                        .collisionMask(Collision.maskOf(above) ^ (refusal == 1 ? Collision.ALL_LAYERS : 0)));
                lab.spawn(box(2 * layer, 1, 2 * refusal)
                        .collisionLayer(above)
                        .collisionMask(Collision.maskOf(layer) ^ (refusal == 2 ? Collision.ALL_LAYERS : 0))
                        .reportsCollisions(true)
                        .withId(layer + "/" + refusal));
            }
        }
        lab.run(40);

        for (int layer = 0; layer < Collision.LAYERS; layer++) {
            assertThat(lab.at(lab.simulation.find(layer + "/0")).y()).isCloseTo(1, SLOP);
            assertThat(lab.at(lab.simulation.find(layer + "/1")).y()).isLessThan(-1);
            assertThat(lab.at(lab.simulation.find(layer + "/2")).y()).isLessThan(-1);
        }
        assertThat(lab.events()).hasSize(Collision.LAYERS).allMatch(event -> event.contains("/0 "));
    }

    @Behavior
    static final class Fragile {
        @OnEvent
        void shatter(CollisionStartView hit, Self self) {
            if (hit.impulse() > 5) {
                self.despawn();
            }
        }
    }

    @EntityClass(behaviors = Fragile.class)
    interface Vase extends Lab.Thing {
        VaseSpawn DEFAULTS = new VaseSpawn().reportsCollisions(true);
    }

    @Test
    void aBehaviorHearsItsOwnCollisions() {
        lab.use(Lab.builder(PhysicsLimits.DEFAULTS).entityClasses(Vase.class).build())
                .withFloor();
        long gentle = lab.simulation.spawn(Vase.class, new Position(0, 0.7f, 0));
        long dropped = lab.simulation.spawn(Vase.class, new Position(3, 5, 0));
        lab.run(90);

        assertThat(lab.simulation.isAlive(gentle)).isTrue();
        assertThat(lab.simulation.isAlive(dropped)).isFalse();
    }

    private static ThingSpawn sensor() {
        return box(0, 0, 0).size(new Vector3(4, 4, 4)).motion(Motion.STATIC).sensor(true);
    }
}
