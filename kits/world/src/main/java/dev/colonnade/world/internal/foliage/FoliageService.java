package dev.colonnade.world.internal.foliage;

import static java.util.Objects.requireNonNull;

import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import dev.colonnade.world.foliage.Foliage;
import dev.colonnade.world.foliage.FoliageDetail;
import dev.colonnade.world.internal.Contents;
import dev.colonnade.world.internal.foliage.scatter.Stand;
import dev.colonnade.world.terrain.Region;
import dev.colonnade.yaml.Spelling;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Answers from the level's {@link Flora}. */
final class FoliageService implements Foliage, SimulationService {
    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Contents contents;

    private @Nullable FoliageDetail chosen;

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        contents = simulation.service(Contents.class);
    }

    @Override
    public int count() {
        Flora flora = contents.get(Flora.class);
        return flora == null ? 0 : flora.stands().stream().mapToInt(Stand::size).sum();
    }

    @Override
    public Map<String, Tally> tallies(String region) {
        Flora flora = contents.get(Flora.class);
        List<String> ids = flora == null
                ? List.of()
                : flora.land().regions().stream().map(Region::id).toList();
        if (flora == null || !ids.contains(region)) {
            throw new IllegalArgumentException(
                    "The level has no region '" + region + "'. " + Spelling.advice(region, ids));
        }
        Map<String, Tally> byType = new LinkedHashMap<>();
        for (Stand stand : flora.stands()) {
            if (stand.bed().region() == ids.indexOf(region)) {
                byType.merge(
                        stand.species().type(),
                        new Tally(stand.size(), stand.asked()),
                        (one, other) -> new Tally(one.placed() + other.placed(), one.asked() + other.asked()));
            }
        }
        return Collections.unmodifiableMap(byType);
    }

    @Override
    public Map<String, String> credits() {
        Flora flora = contents.get(Flora.class);
        return flora == null ? Map.of() : flora.credits();
    }

    @Override
    public FoliageDetail detail() {
        Flora flora = contents.get(Flora.class);
        return chosen != null
                ? chosen
                : flora == null ? FoliageDetail.DEFAULTS : flora.config().detail();
    }

    @Override
    public void setDetail(FoliageDetail detail) {
        chosen = requireNonNull(detail, "detail");
    }
}
