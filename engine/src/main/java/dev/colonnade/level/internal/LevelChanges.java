package dev.colonnade.level.internal;

import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.level.Level;
import dev.colonnade.level.Transition;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The steps of each kind of {@link Request}. */
final class LevelChanges {
    private final LevelHost host;
    private final LevelFactory factory;
    private final LoadedLevels loaded;
    private final LevelReporter reporter;

    LevelChanges(LevelHost host, LevelFactory factory, LoadedLevels loaded, LevelReporter reporter) {
        this.host = host;
        this.factory = factory;
        this.loaded = loaded;
        this.reporter = reporter;
    }

    /** Builds a level unless it is loaded, makes it the request's result, and goes on with it. */
    void load(String name, LevelInstance.Purpose purpose, Request<Level> request, Consumer<LevelInstance> next) {
        Consumer<LevelInstance> answer = level -> {
            request.setResult(level.level());
            next.accept(level);
        };
        LevelInstance present = loaded.find(name);
        if (present != null) {
            answer.accept(present);
            return;
        }
        factory.build(factory.config(name), purpose, request, level -> {
            loaded.add(level);
            answer.accept(level);
        });
    }

    void activate(String name, Request<Level> request) {
        load(name, LevelInstance.Purpose.PLAY, request, level -> {
            if (!level.equals(loaded.current())) {
                loaded.deactivate(request);
                loaded.activate(level);
            }
        });
    }

    void unload(@Nullable LevelInstance level, Request<?> request) {
        if (level != null) {
            loaded.unload(level, request);
        }
    }

    void transition(Transition transition, Cargo cargo, Request<Level> request) {
        String name = transition.level();
        Runnable complete = reporter.beginTransition(request, loaded.currentName(), name);
        reporter.loading(name);
        Simulation source = host.simulation();
        cargo.checkSource(source);
        LevelInstance present = loaded.find(name);
        if (present != null && present.config().equals(factory.config(name))) {
            // A restart unloads it before the new instance can be asked.
            cargo.checkPlaces(present);
        }
        boolean restarts = makeWay(transition, request);
        boolean fresh = loaded.find(name) == null;
        var purpose = new LevelInstance.Purpose(transition.isForRestore(), cargo.replacedSpawns());
        load(name, purpose, request, target -> {
            if (transition.isPreloadOnly()) {
                return;
            }
            if (cargo.changesTarget()) {
                protect(target, fresh, request);
                cargo.checkPlaces(target);
            }
            LevelInstance former = loaded.current();
            loaded.deactivate(request);
            if (cargo.changesTarget()) {
                cargo.deliver(source, target);
            }
            boolean leavesSource = !restarts && (former == null || transition.keepsAlive());
            if (!leavesSource) {
                unload(former, request);
            }
            loaded.activate(target);
            if (leavesSource) {
                request.atEnd(() -> cargo.removeOriginals(source));
            }
            complete.run();
        });
    }

    void restore(List<String> names, @Nullable String current, Consumer<Level> fill, Request<?> request) {
        Runnable complete = reporter.beginTransition(request, loaded.currentName(), current);
        List<LevelConfig> configs = names.stream().map(factory::config).toList();
        List<LevelInstance> fresh = new ArrayList<>();
        List<Subscription> discards = new ArrayList<>();
        for (LevelConfig config : configs) {
            request.then(() -> {
                reporter.loading(config.name());
                factory.build(config, LevelInstance.Purpose.RESTORE, request, level -> {
                    fresh.add(level);
                    discards.add(request.onFailure(_ -> level.unload(request)));
                });
            });
        }
        request.then(() -> {
            fresh.forEach(level -> fill.accept(level.level()));
            loaded.deactivate(request);
            List<LevelInstance> old = loaded.replaceAll(fresh);
            Subscription reverting = request.onFailure(_ -> loaded.replaceAll(old));
            loaded.activate(current == null ? null : loaded.find(current));
            reverting.close();
            discards.forEach(Subscription::close);
            old.forEach(level -> LoadedLevels.retire(level, request));
            complete.run();
        });
    }

    /** Unloads the target if it must be built afresh, and returns whether it was the current level. */
    private boolean makeWay(Transition transition, Request<?> request) {
        LevelInstance target = loaded.find(transition.level());
        boolean isCurrent = target != null && target.equals(loaded.current());
        if (isCurrent && !transition.isPreloadOnly()) {
            loaded.deactivate(request);
            unload(target, request);
            return true;
        }
        if (!isCurrent && transition.isForRestore()) {
            unload(target, request);
        }
        return false;
    }

    /** Sees to it that a failed transition leaves no level behind with a second player, or with none. */
    private void protect(LevelInstance target, boolean fresh, Request<?> request) {
        if (fresh) {
            request.onFailure(_ -> unload(target, request));
        } else {
            Snapshot before = target.simulation().snapshot();
            request.onFailure(_ -> target.simulation().restore(before));
        }
    }
}
