package dev.colonnade.jolt.internal;

import static dev.colonnade.jolt.internal.Lab.box;
import static dev.colonnade.jolt.internal.Lab.hiker;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.colonnade.physics.PhysicsBodyOps;
import dev.colonnade.physics.PhysicsLimits;
import dev.colonnade.physics.QueryFilter;
import dev.colonnade.physics.body.BodyShape;
import dev.colonnade.physics.body.Joint;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.Vector3;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("release-build")
class MemoryTest {
    private static final long MEBIBYTE = 1 << 20;

    @RegisterExtension
    final Lab lab = new Lab();

    @Test
    void aSteadyStepMakesNoGarbage() {
        lab.withFloor()
                .spawn(box(0, 0, 0).size(new Vector3(90, 9, 90)).sensor(true).motion(Motion.STATIC));
        lab.spawn(box(0, 9, 0).motion(Motion.KINEMATIC).angularVelocity(new Vector3(0, 1, 0)));
        long[] balls = new long[50];
        Arrays.setAll(
                balls,
                i -> lab.spawn(Lab.ball(i % 20 * 2, 0.5f, Math.floorDiv(i, 20) * 2)
                        .reportsCollisions(true)
                        .friction(0)));
        for (int i = 0; i < 40; i++) {
            lab.characters().walk(lab.spawn(hiker(-5, 0, 2 * i)), -0.1f, 0);
        }
        PhysicsBodyOps bodies = lab.bodies();
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

        long garbage = 0;
        for (int step = 0; step < 200; step++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (long ball : balls) {
                bodies.applyTorque(ball, 0, 0.1f, 0);
            }
            lab.run(1);
            garbage += step < 100 ? 0 : threads.getCurrentThreadAllocatedBytes() - before;
        }

        assertThat(lab.physics.isAwake(balls[0])).isTrue();
        assertThat(garbage / 100).isLessThan(1024);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void nativeMemoryLevelsOffWhileAHundredThousandBodiesComeAndGoAndIsFreedByClosing() throws Throwable {
        churn(20);
        long closed = heldAfterClosing();
        lab.use(Lab.builder(PhysicsLimits.DEFAULTS).threads(1).build());
        churn(20);
        long level = NativeHeap.heldBytes();
        churn(180);

        assertThat(NativeHeap.heldBytes() - level).isLessThan(4 * MEBIBYTE);
        assertThat(level - closed).isGreaterThan(20 * MEBIBYTE);
        assertThat(heldAfterClosing() - closed).isLessThan(4 * MEBIBYTE);
    }

    /** Each round has 500 bodies, all of different sizes, and characters, joints and queries. */
    private void churn(int rounds) {
        Random random = new Random(rounds);
        List<BodyShape> shapes = List.of(BodyShape.values());
        for (int round = 0; round < rounds; round++) {
            long[] made = new long[600];
            for (int i = 0; i < 500; i++) {
                made[i] = lab.spawn(box(3 * i, 0, 0)
                        .shape(shapes.get(i % shapes.size()))
                        .scale(new Scale(1, 1 + random.nextFloat(), 1)));
            }
            for (int i = 0; i < 50; i++) {
                made[500 + i] = lab.spawn(hiker(3 * i, 0, 9));
                made[550 + i] = lab.join(Joint.hinge(made[2 * i], made[2 * i + 1], Vector3.ZERO, Lab.DOWN));
            }
            lab.run(1);
            for (int i = 0; i < 500; i++) {
                Part probe = Part.at(new Shape.Sphere(1), 3 * i, 1, 0);
                assertThat(lab.physics.overlap(probe, QueryFilter.SOLID)).isNotEmpty();
                assertThat(lab.physics.shapeCast(Part.at(probe.shape(), 3 * i, 9, 0), Lab.DOWN, 20, QueryFilter.SOLID))
                        .isPresent();
                assertThat(lab.groundAt(3 * i, 0)).isPositive();
            }
            lab.simulation.despawnMany(made, made.length);
        }
    }

    private long heldAfterClosing() throws Throwable {
        lab.simulation.close();
        return NativeHeap.heldBytes();
    }
}
