package dev.colonnade.spatial.internal.search;

import dev.colonnade.spatial.Search;
import dev.colonnade.spatial.SpatialIndex;
import dev.colonnade.spatial.internal.copy.CopyingService;
import dev.colonnade.spatial.internal.copy.SceneCopies;

/** Searches grids that it sorts a copy of the positions into. */
public final class GridIndex extends CopyingService<Positions, GridSearch> implements SpatialIndex {
    public GridIndex() {
        super(new SceneCopies<>("SpatialIndex", Positions::new), GridSearch::new);
    }

    @Override
    public Search search() {
        return spare().open();
    }
}
