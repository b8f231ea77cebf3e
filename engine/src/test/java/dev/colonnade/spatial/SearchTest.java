package dev.colonnade.spatial;

import static dev.colonnade.spatial.Worlds.FAR;
import static dev.colonnade.spatial.Worlds.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entities;
import dev.colonnade.scene.PositionLookup;
import dev.colonnade.scene.PositionView;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.Visibility;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.spatial.Worlds.Marker;
import dev.colonnade.spatial.Worlds.Rock;
import dev.colonnade.spatial.Worlds.Thing;
import dev.colonnade.spatial.Worlds.Tree;
import dev.colonnade.spatial.internal.search.GridIndex;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SearchTest {
    private final Simulation simulation = Worlds.builder().build();
    private final SpatialIndex index = simulation.service(SpatialIndex.class);

    @AfterEach
    void close() {
        simulation.close();
    }

    @Test
    void anEmptyWorldHasNothingAnywhere() {
        try (Search search = index.search()) {
            assertThat(search.isEmpty()).isTrue();
            assertThat(search.nearest(0, 0, 0, FAR)).isEqualTo(Entities.NONE);
            assertThat(search.inBox(-FAR, -FAR, -FAR, FAR, FAR, FAR).isEmpty()).isTrue();
        }
    }

    @Test
    void theNearestFewToAPositionComeInOrder() {
        long far = simulation.spawn(Rock.class, at(14, 0, 0));
        long asker = simulation.spawn(Rock.class, at(10, 0, 0));
        long near = simulation.spawn(Rock.class, at(9, 0, 0));
        simulation.spawn(Rock.class, at(0, 0, 0));
        PositionView place = simulation.access(PositionLookup.class).view(asker);
        try (Search search = index.search().excluding(asker)) {
            assertThat(search.nearest(2, place, FAR).toArray()).containsExactly(near, far);
        }
    }

    @Test
    void aChildIsFoundAtItsWorldPosition() {
        long parent = simulation.spawn(Rock.class, at(100, 0, 0), new Scale(2, 2, 2));
        long child = simulation.spawn(Rock.class, at(0, 5, 0));
        simulation.setParent(child, parent);
        try (Search search = index.search()) {
            assertThat(search.within(100, 10, 0, 0).toArray()).containsExactly(child);
            simulation.set(parent, at(-100, 0, 0));
            assertThat(search.within(-100, 10, 0, 0).toArray()).containsExactly(child);
        }
    }

    @Test
    void entitiesThatAreHiddenOrHaveNoMeshAreFound() {
        long hidden = simulation.spawn(Rock.class, new Visibility(false));
        long marker = simulation.spawn(Marker.class);
        try (Search search = index.search().within(0, 0, 0, 1)) {
            assertThat(search.toArray()).containsExactlyInAnyOrder(hidden, marker);
        }
    }

    @Test
    void filtersAddUpAndEndWithTheSearch() {
        long[] trees = new long[5];
        simulation.spawnMany(Tree.class, trees);
        simulation.spawn(Marker.class);
        for (int i = 1; i < trees.length; i++) {
            simulation.addTag(trees[i], "burning");
        }
        try (Search search = index.search()) {
            assertThat(search.ofClass(Thing.class).within(0, 0, 0, 1).size()).isEqualTo(5);
            assertThat(search.tagged("alive")
                            .tagged("burning")
                            .within(0, 0, 0, 1)
                            .size())
                    .isEqualTo(4);
            search.excluding(trees[1]).excluding(trees[2]).excluding(trees[4]);
            assertThat(search.within(0, 0, 0, 1).toArray()).containsExactly(trees[3]);
        }
        try (Search search = index.search()) {
            assertThat(search.within(0, 0, 0, 1).size()).isEqualTo(6);
        }
    }

    @Test
    void eachOfFiftyThousandAtOnePointFindsTheOldestOthers() {
        long[] pile = new long[50_000];
        simulation.spawnMany(Rock.class, pile, at(1, 2, 3));
        // This moves the youngest to the first row.
        simulation.despawn(pile[0]);
        for (int i = 3; i < pile.length; i++) {
            try (Search search = index.search().excluding(pile[i])) {
                assertThat(search.nearest(2, 1, 2, 3, FAR).toArray()).isEqualTo(new long[] {pile[1], pile[2]});
            }
        }
        try (Search search = index.search().within(1, 2, 3, 0)) {
            assertThat(search.size()).isEqualTo(49_999);
        }
    }

    @Test
    void anAnswerOutlastsOtherSearchesAndChangesToTheWorld() {
        long left = simulation.spawn(Rock.class, at(-5, 0, 0));
        long right = simulation.spawn(Rock.class, at(5, 0, 0));
        try (Search outer = index.search().within(-5, 0, 1, 2)) {
            simulation.despawn(left);
            Search inner = index.search().within(0, 0, 0, 9);
            assertThat(inner.toArray()).containsExactly(right);
            inner.close();
            inner.close();

            assertThat(index.search()).isNotSameAs(outer).isNotSameAs(index.search());
            assertThat(outer.toArray()).containsExactly(left);
            assertThat(outer.x(0)).isEqualTo(-5);
            assertThat(outer.distanceSquared(0)).isEqualTo(1);
        }
    }

    @Test
    void misuseIsRefused() {
        Search search = index.search();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> search.within(0, 0, 0, -1))
                .withMessageContaining("radius must be zero or more, not -1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> search.nearest(0, 0, 0, Float.NaN))
                .withMessageContaining("not NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> search.nearest(-1, 0, 0, 0, 1))
                .withMessageContaining("nearest -1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> search.ofClass(Scale.class))
                .withMessageContaining("not an @EntityClass");
        assertThatIndexOutOfBoundsException().isThrownBy(() -> search.entity(0));
        search.close();
        assertThatIllegalStateException().isThrownBy(search::size).withMessageContaining("search is closed");
    }

    @Test
    void anotherThreadCannotAskAnIndexThatNoSystemTakes() {
        var asked = CompletableFuture.supplyAsync(() -> index.search().within(0, 0, 0, 1));
        assertThatThrownBy(asked::join).hasMessageContaining("@Reads SpatialIndex");
    }

    @Test
    void anIndexServesOneOpenSimulation() {
        assertThatIllegalStateException()
                .isThrownBy(() -> new GridIndex().search().within(0, 0, 0, 1))
                .withMessageContaining("belongs to no simulation");
        assertThatIllegalStateException()
                .isThrownBy(() -> Worlds.builder()
                        .ownService(SpatialIndex.class, () -> index)
                        .build())
                .withMessageContaining("serves one simulation");
    }

    @Test
    void theIndexOfAClosedSimulationSaysSo() {
        simulation.close();
        assertThatIllegalStateException()
                .isThrownBy(() -> index.search().within(0, 0, 0, 1))
                .withMessageContaining("is closed");
    }
}
