package dev.colonnade.jolt.internal;

import static dev.colonnade.jolt.internal.Lab.DOWN;
import static dev.colonnade.jolt.internal.Lab.ball;
import static dev.colonnade.jolt.internal.Lab.box;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.With;
import dev.colonnade.physics.Hit;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.PhysicsLimits;
import dev.colonnade.physics.QueryFilter;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.Vector3;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class QueriesTest {
    private static final Position ABOVE = new Position(0, 10, 0);

    @RegisterExtension
    final Lab lab = new Lab();

    private long zone;
    private long upper;
    private long lower;

    @BeforeEach
    void stack() {
        lower = lab.weightless().withFloor().spawn(box(0, 2, 0).collisionLayer(3));
        upper = lab.spawn(ball(0, 5, 0));
        zone = lab.spawn(box(0, 8, 0).sensor(true).motion(Motion.STATIC));
        lab.run(1);
    }

    @Test
    void aRayGivesTheNearestHitWithItsPointNormalAndDistance() {
        Hit hit = lab.physics
                .raycast(new Position(0.3f, 10, 0), new Vector3(0, -7, 0), 20, QueryFilter.SOLID)
                .orElseThrow();

        assertThat(hit.entity()).isEqualTo(upper);
        assertThat(hit.collider()).isEmpty();
        assertThat(hit.point().y()).isCloseTo(5.4f, within(1e-4f));
        assertThat(hit.distance()).isCloseTo(4.6f, within(1e-4f));
        assertThat(hit.normal().x()).isCloseTo(0.6f, within(1e-3f));
        assertThat(lab.physics.raycast(ABOVE, DOWN, 4.4f, QueryFilter.SOLID)).isEmpty();
    }

    @Test
    void filtersChooseByLayerSensorAndEntity() {
        assertThat(along(QueryFilter.SOLID)).containsExactly(upper, lower, Entities.NONE);
        assertThat(along(QueryFilter.SOLID.withSensors())).containsExactly(zone, upper, lower, Entities.NONE);
        assertThat(along(QueryFilter.SOLID.withLayers(3))).containsExactly(lower);
        assertThat(along(QueryFilter.SOLID.ignoring(upper))).containsExactly(lower, Entities.NONE);
        assertThat(lab.physics
                        .raycastAll(ABOVE, DOWN, 20, QueryFilter.SOLID)
                        .getLast()
                        .collider()
                        .orElseThrow())
                .isEqualTo(Lab.floor());
    }

    @Test
    void aDespawnedEntityIsNotFoundEvenBeforeTheNextStep() {
        lab.simulation.despawn(upper);

        assertThat(along(QueryFilter.SOLID)).containsExactly(lower, Entities.NONE);
    }

    @Test
    void aRayThatStartsInsideHitsAtOnce() {
        Hit hit = lab.physics
                .raycast(new Position(0, 5, 0), DOWN, 1, QueryFilter.SOLID)
                .orElseThrow();

        assertThat(hit.distance()).isZero();
        assertThat(hit.normal()).isEqualTo(new Vector3(0, 1, 0));
    }

    @Test
    void aCastShapeHitsWhatARayWouldMiss() {
        Shape wide = new Shape.Compound(List.of(Part.at(new Shape.Box(3, 1, 1), -1, 0, 0)));
        Hit hit = lab.physics
                .shapeCast(Part.at(wide, 2, 10, 0), DOWN, 20, QueryFilter.SOLID)
                .orElseThrow();

        assertThat(hit.entity()).isEqualTo(upper);
        assertThat(hit.distance()).isCloseTo(4, within(0.01f));
        assertThat(hit.point().y()).isCloseTo(5.5f, within(0.01f));
        assertThat(hit.normal().y()).isCloseTo(1, within(0.01f));
    }

    @Test
    void anOverlapListsEntitiesInSpawnOrderAndThenScenery() {
        assertThat(lab.physics.overlap(Part.at(new Shape.Capsule(1, 20), 0, 5, 0), QueryFilter.SOLID))
                .extracting(Hit::entity)
                .containsExactly(lower, upper, Entities.NONE);
        assertThat(lab.physics.overlap(Part.at(new Shape.Sphere(0.9f), 0, 3.5f, 0), QueryFilter.SOLID))
                .isEmpty();
    }

    @Test
    void badQueriesAreRefused() {
        assertThatThrownBy(() -> lab.physics.raycast(ABOVE, Vector3.ZERO, 1, QueryFilter.SOLID))
                .hasMessageContaining("direction");
        assertThatThrownBy(() -> lab.physics.raycast(ABOVE, DOWN, Float.POSITIVE_INFINITY, QueryFilter.SOLID))
                .hasMessageContaining("distance");
        assertThatThrownBy(() -> lab.physics.raycast(new Position(Float.NaN, 0, 0), DOWN, 1, QueryFilter.SOLID))
                .hasMessageContaining("origin");
        assertThatThrownBy(() -> QueryFilter.SOLID.withLayers(16)).hasMessageContaining("from 0 to 15");
        assertThat(lab.physics.shapeCast(Part.at(new Shape.Sphere(1), 9, 9, 9), DOWN, 0, QueryFilter.SOLID))
                .isEmpty();
    }

    @Test
    void aClosedSimulationHasNothingToHit() {
        lab.simulation.close();

        assertThat(along(QueryFilter.SOLID)).isEmpty();
    }

    interface Snapping {
        @EachEntity
        @With(Lab.Pivot.class)
        static void snap(PositionRef position, @Reads Physics physics) {
            physics.raycast(position.get(), DOWN, 20, QueryFilter.SOLID)
                    .ifPresent(hit -> position.y(hit.point().y()));
        }
    }

    @Test
    void parallelSystemsMayQuery() {
        lab.use(Lab.builder(PhysicsLimits.DEFAULTS)
                        .systems(Snapping.class)
                        .threads(4)
                        .build())
                .withFloor();
        lab.spawn(box(0, 2, 0).motion(Motion.STATIC));
        long[] pivots = new long[9000];
        lab.simulation.spawnMany(Lab.Pivot.class, pivots, ABOVE);
        lab.run(1);

        assertThat(pivots).hasSize(9000);
        assertThat(Arrays.stream(pivots).mapToObj(lab::at)).containsOnly(new Position(0, 2.5f, 0));
    }

    private List<Long> along(QueryFilter filter) {
        return lab.physics.raycastAll(ABOVE, DOWN, 20, filter).stream()
                .map(Hit::entity)
                .toList();
    }

    @Test
    void aCastThatStartsInsideHitsOnlyIfItMovesFurtherIn() {
        lab.place(new Shape.Box(9, 2, 9), 500, -1, 0);
        Part sunk = Part.at(new Shape.Sphere(1), 500, 0.5f, 0);

        assertThat(lab.physics.shapeCast(sunk, Lab.DOWN, 1, QueryFilter.SOLID).map(Hit::distance))
                .contains(0f);
        assertThat(lab.physics.shapeCast(sunk, new Vector3(0, 1, 0), 1, QueryFilter.SOLID))
                .isEmpty();
    }

    @Test
    void aBodyThatHasFallenForHoursStillHasItsCollider() {
        long body = lab.spawn(box(0, -2e7f, 0));
        lab.run(1);

        assertThat(lab.physics.colliderOf(body).orElseThrow().position()).isEqualTo(lab.at(body));
    }
}
