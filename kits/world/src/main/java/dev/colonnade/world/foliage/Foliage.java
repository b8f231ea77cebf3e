package dev.colonnade.world.foliage;

import java.util.Map;

/** What was scattered over a level, and how it is drawn. */
public interface Foliage {
    /** The most plants that a level's densities may ask for. */
    int MAX_PLANTS = 8_000_000;

    /**
     * What became of one type of prop in a region.
     *
     * @param asked what its density comes to there
     * @param placed what was left after water, slopes, clearings and its gap
     */
    record Tally(int placed, int asked) {}

    /** All the plants of the level, harvested ones too, but not those on the horizon. */
    int count();

    /**
     * A region's tallies by type.
     *
     * @throws IllegalArgumentException if the level has no such region
     */
    Map<String, Tally> tallies(String region);

    /** The copyright notices of the model files of which something was placed, by path. */
    Map<String, String> credits();

    FoliageDetail detail();

    /** Applies from the next frame until the level ends. It is no state, so it is neither saved nor rolled back. */
    void setDetail(FoliageDetail detail);
}
