package dev.colonnade.world.internal.foliage.farm;

import static java.util.Objects.requireNonNullElse;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.LiveService;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import dev.colonnade.world.foliage.Farmables;
import dev.colonnade.world.internal.Contents;
import dev.colonnade.world.internal.foliage.scatter.Stand;
import dev.colonnade.world.terrain.BiomeProp;
import java.util.List;
import java.util.function.LongConsumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/** Keeps what it knows in resources, by the plants' IDs. Those of a save whose plants the level no longer has match nothing. */
@SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
public final class FarmService implements Farmables, SimulationService, LiveService {
    private final LongConsumer tellRespawn = this::tellRespawn;
    private Simulation simulation;
    private Contents contents;
    private Wear wear;
    private News news;
    private CropSearch search;

    /** The tick of the step that is running, or between steps of the next. */
    private long tick;

    FarmService() {}

    @Override
    public void open(Simulation opened, boolean usedInSteps) {
        simulation = opened;
        contents = opened.service(Contents.class);
        wear = new Wear(opened);
        news = new News(opened);
        search = new CropSearch(wear);
        settle();
    }

    @Override
    public void settle() {
        tick = simulation.tick();
    }

    @Override
    public long nearest(double x, double y, double z, double withinMetres) {
        return search.nearest(crops(), x, y, z, withinMetres);
    }

    @Override
    public long alongRay(Vector3dc from, Vector3fc direction, double lengthMetres) {
        return search.alongRay(crops(), from, direction, lengthMetres);
    }

    @Override
    public boolean exists(long plant) {
        return crops().find(plant) != Crops.ABSENT;
    }

    @Override
    public String type(long plant) {
        return crops().stand(cropOf(plant)).species().type();
    }

    @Override
    public Vector3d position(long plant, Vector3d result) {
        int crop = cropOf(plant);
        Stand stand = crops().stand(crop);
        int index = crops().plant(crop);
        return result.set(stand.x(index), stand.y(index), stand.z(index));
    }

    @Override
    public float health(long plant) {
        int row = wear.rowOf(plant);
        return Math.min(rules(plant).health(), row < 0 ? Float.MAX_VALUE : wear.health(row));
    }

    @Override
    public boolean hit(long plant, float damage, long by) {
        if (!(damage >= 0)) {
            throw new IllegalArgumentException("Damage must be zero or more, not " + damage);
        } else if (!isStanding(plant)) {
            return false;
        }
        float left = Math.max(0, health(plant) - damage);
        news.add(News.Kind.HIT, plant, Math.min(damage, Float.MAX_VALUE), left, by);
        if (left == 0) {
            return harvest(plant, by);
        }
        wear.lower(plant, left, FarmableWear.NEVER);
        return true;
    }

    @Override
    public boolean harvest(long plant, long by) {
        if (!isStanding(plant)) {
            return false;
        }
        float seconds = rules(plant).respawnSeconds();
        long steps = Math.max(1, Math.round((double) seconds / simulation.stepSeconds()));
        wear.lower(plant, 0, seconds == 0 ? FarmableWear.NEVER : tick + steps);
        news.add(News.Kind.HARVESTED, plant, 0, 0, by);
        return true;
    }

    @Override
    public boolean respawn(long plant) {
        if (!exists(plant) || !wear.isHarvested(plant)) {
            return false;
        }
        wear.revive(plant);
        tellRespawn(plant);
        return true;
    }

    void respawnDue() {
        wear.reviveDue(tick, tellRespawn);
    }

    /** What has happened since the last call. */
    List<News.Item> takeNews() {
        return news.take();
    }

    BiomeProp.Harvest rules(long plant) {
        return crops().rules(cropOf(plant));
    }

    private boolean isStanding(long plant) {
        return exists(plant) && !wear.isHarvested(plant);
    }

    private void tellRespawn(long plant) {
        news.add(News.Kind.RESPAWNED, plant, 0, 0, Entities.NONE);
    }

    private int cropOf(long plant) {
        int crop = crops().find(plant);
        if (crop == Crops.ABSENT) {
            throw new IllegalArgumentException("The level has no farmable plant " + plant + ". Ask 'exists' first.");
        }
        return crop;
    }

    private Crops crops() {
        return requireNonNullElse(contents.get(Crops.class), Crops.NONE);
    }
}
