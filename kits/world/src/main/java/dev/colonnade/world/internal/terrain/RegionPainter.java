package dev.colonnade.world.internal.terrain;

import dev.colonnade.ecs.LiveService;
import dev.colonnade.mesh.Color;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import dev.colonnade.world.internal.limit.TerrainLimits;
import dev.colonnade.world.terrain.GroundCover;
import dev.colonnade.world.terrain.GroundPaint;
import dev.colonnade.world.terrain.GroundTexture;
import dev.colonnade.world.terrain.Region;
import dev.colonnade.world.terrain.Terrain;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The {@link GroundPaint} of a simulation. */
final class RegionPainter implements GroundPaint, SimulationService, LiveService {
    private @Nullable Simulation simulation;
    private @Nullable RegionPaintsRef paints;

    @Override
    public void open(Simulation opened, boolean usedInSteps) {
        simulation = opened;
        paints = opened.resourceRef(RegionPaintsRef.class);
    }

    @Override
    public GroundCover coverOf(String region) {
        return Objects.requireNonNull(paints).get().coverOf(find(region));
    }

    @Override
    public void setColor(String region, Color color) {
        change(region, old -> new RegionPaints.Paint(color, old.texture(), old.repeat()));
    }

    @Override
    public void setTexture(String region, GroundTexture texture) {
        change(region, old -> new RegionPaints.Paint(old.color(), texture.path(), texture.repeat()));
    }

    @Override
    public void removeTexture(String region) {
        change(region, old -> new RegionPaints.Paint(old.color(), "", 0));
    }

    @Override
    public void reset(String region) {
        change(region, _ -> RegionPaints.Paint.NONE);
    }

    private void change(String region, UnaryOperator<RegionPaints.Paint> change) {
        RegionPaintsRef state = Objects.requireNonNull(paints);
        RegionPaints next = state.get().with(find(region).id(), change);
        if (Covering.textures(regions().stream().map(next::coverOf)).size() > TerrainLimits.MAX_TEXTURES) {
            throw new IllegalArgumentException(
                    "The region '" + region + "' cannot have that texture: " + TerrainLimits.TEXTURE_RULE);
        }
        state.set(next);
    }

    private Region find(String id) {
        return regions().stream()
                .filter(region -> region.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no region '" + id + "'. The level has "
                        + regions().stream().map(Region::id).toList() + "."));
    }

    private List<Region> regions() {
        return Objects.requireNonNull(simulation).service(Terrain.class).regions();
    }
}
