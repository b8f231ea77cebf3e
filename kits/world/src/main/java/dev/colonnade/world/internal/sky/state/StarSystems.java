package dev.colonnade.world.internal.sky.state;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Writes;
import dev.colonnade.world.sky.ConstellationDiscoveredEmitter;
import dev.colonnade.world.sky.DiscoverInSkyEvents;
import dev.colonnade.world.sky.StarCameIntoViewEmitter;
import dev.colonnade.world.sky.StarDiscoveredEmitter;
import dev.colonnade.world.sky.StarEvent;
import dev.colonnade.world.sky.Stars;
import java.util.ArrayList;
import java.util.List;

/** Tells of discoveries, and of stars that come into view. */
final class StarSystems {
    private StarSystems() {}

    @EachStep
    static void tellDiscoveries(
            @Writes Heavens heavens,
            @Reads NightSky night,
            @Writes Stars stars,
            DiscoverInSkyEvents requests,
            StarDiscoveredEmitter starFound,
            ConstellationDiscoveredEmitter constellationFound) {
        for (int i = 0; i < requests.eventCount(); i++) {
            String name = requests.name(i);
            if (night.atlas().has(name)) {
                stars.discover(name);
            }
        }
        List<String> untold = heavens.starscape().untold();
        if (untold.isEmpty()) {
            return;
        }
        for (String name : untold) {
            if (night.atlas().isStar(name)) {
                starFound.emit(name);
            } else {
                constellationFound.emit(name);
            }
        }
        heavens.set(heavens.starscape().withUntold(List.of()));
    }

    @EachStep
    static void watchStars(@Writes Heavens heavens, @Reads NightSky night, StarCameIntoViewEmitter cameIntoView) {
        List<Starscape.Watch> watches = heavens.starscape().watches();
        boolean changed = false;
        for (int i = 0; i < watches.size() && !changed; i++) {
            changed = watches.get(i).inView() != night.isInView(watches.get(i).event());
        }
        if (!changed) {
            return;
        }
        List<Starscape.Watch> left = new ArrayList<>();
        for (Starscape.Watch watch : watches) {
            StarEvent event = watch.event();
            boolean inView = night.isInView(event);
            if (inView && !watch.inView()) {
                cameIntoView.emit(event.name(), event.target());
            }
            if (!(inView && event.once())) {
                left.add(new Starscape.Watch(event, inView));
            }
        }
        heavens.set(heavens.starscape().withWatches(List.copyOf(left)));
    }
}
