package dev.colonnade.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.navigation.internal.NavigationService;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.simulation.Simulation;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A simulation with nothing but navigation, and grids of one-metre cells from the origin. */
final class Maps implements AutoCloseable {
    @EntityClass
    interface Asker {}

    final Simulation simulation = Simulation.builder("map")
            .entityClasses(Asker.class)
            .resource(WorldOrigin.class)
            .ownService(Navigation.class, NavigationService::new)
            .build();
    final Navigation navigation = simulation.service(Navigation.class);
    final NavigationGrid grid = navigation.grid();
    final FlowFields flows = navigation.flows();
    final PathFinder paths = navigation.paths();

    /** A '#' is blocked, a digit a cost, and anything else plain. */
    void draw(String picture) {
        List<String> rows = picture.lines().toList();
        navigation.cover(0, 0, rows.getFirst().length(), rows.size(), 1);
        for (int row = 0; row < grid.rows(); row++) {
            for (int column = 0; column < grid.columns(); column++) {
                char mark = rows.get(row).charAt(column);
                set(column, row, mark == '#' ? 0 : Character.isDigit(mark) ? mark - '0' : 1);
            }
        }
    }

    void set(int column, int row, int cost) {
        grid.setCost(column, row, column + 1, row + 1, cost);
    }

    /** Asks for a path for a new entity, and works until that is answered. */
    long find(float fromX, float fromZ, float toX, float toZ) {
        long asker = simulation.spawn(Asker.class);
        paths.request(asker, fromX, fromZ, toX, toZ);
        workUntil(() -> paths.result(asker) != PathFinder.Result.NONE);
        return asker;
    }

    /** Returns how many budgets that took. */
    int workUntil(BooleanSupplier done) {
        int steps = 0;
        for (; !done.getAsBoolean(); steps++) {
            assertThat(steps).isLessThan(100_000);
            navigation.work();
        }
        return steps;
    }

    @Override
    public void close() {
        simulation.close();
    }
}
