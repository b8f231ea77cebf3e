package dev.colonnade.world.internal.foliage.farm;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.Writes;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.world.foliage.FarmableHarvestedEmitter;
import dev.colonnade.world.foliage.FarmableHitEmitter;
import dev.colonnade.world.foliage.FarmableRespawnedEmitter;
import dev.colonnade.world.foliage.Farmables;
import dev.colonnade.world.foliage.HitFarmableEvents;
import java.util.List;
import org.joml.Vector3d;

/** Takes requests, brings plants back, and emits what has happened to them. */
public final class FarmSystems {
    private FarmSystems() {}

    public static SimulationBuilder addTo(SimulationBuilder builder) {
        return builder.resource(FarmableWear.class)
                .resource(FarmableNews.class)
                .ownService(Farmables.class, FarmService::new)
                .systems(FarmSystems.class);
    }

    @EachStep
    @Schedule(afterEvents = true)
    static void farm(
            @Writes Farmables farmables,
            HitFarmableEvents requests,
            FarmableHitEmitter hits,
            FarmableHarvestedEmitter harvests,
            FarmableRespawnedEmitter respawns) {
        FarmService farm = (FarmService) farmables;
        farm.respawnDue();
        for (int i = 0; i < requests.eventCount(); i++) {
            if (requests.damage(i) >= 0) {
                farm.hit(requests.plant(i), requests.damage(i), requests.by(i));
            }
        }
        List<News.Item> news = farm.takeNews();
        for (int i = 0; i < news.size(); i++) {
            News.Item item = news.get(i);
            if (farm.exists(item.plant())) {
                String type = farm.type(item.plant());
                Vector3d at = farm.position(item.plant(), new Vector3d());
                switch (item.kind()) {
                    case HIT -> hits.emit(item.plant(), type, item.damage(), item.health(), item.by());
                    case HARVESTED ->
                        harvests.emit(
                                item.plant(),
                                type,
                                at.x,
                                at.y,
                                at.z,
                                farm.rules(item.plant()).yields(),
                                item.by());
                    case RESPAWNED -> respawns.emit(item.plant(), type);
                }
            }
        }
    }
}
