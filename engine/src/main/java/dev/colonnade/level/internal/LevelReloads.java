package dev.colonnade.level.internal;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.level.LevelManager;
import dev.colonnade.level.config.LevelConfig;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The steps that bring a level up to date with its files. The old instance stays until the new one is whole and active. */
final class LevelReloads {
    private static final System.Logger LOG = System.getLogger(LevelManager.class.getName());

    private final LevelFactory factory;
    private final LoadedLevels loaded;
    private final LevelReporter reporter;
    /** The levels whose last reload failed. The remedy may be in a file that the old instance never used. */
    private final Set<String> outdated = new HashSet<>();

    LevelReloads(LevelFactory factory, LoadedLevels loaded, LevelReporter reporter) {
        this.factory = factory;
        this.loaded = loaded;
        this.reporter = reporter;
    }

    void reloadIfChanged(String name, Set<String> paths, Request<?> request) {
        LevelConfig registered = factory.configs.get(name);
        LevelInstance old = loaded.find(name);
        if (registered == null || !isAffected(registered, old, paths)) {
            return;
        }
        outdated.add(name);
        LevelConfig config = readAgain(registered);
        Runnable accept = () -> {
            outdated.remove(name);
            // The game may have registered another since.
            factory.configs.replace(name, registered, config);
        };
        if (old == null) {
            accept.run();
        } else {
            replace(old, config, request, accept);
        }
    }

    private boolean isAffected(LevelConfig config, @Nullable LevelInstance instance, Set<String> paths) {
        return outdated.contains(config.name())
                || config.file().filter(file -> paths.contains(file.path())).isPresent()
                || (instance != null && instance.assets().dependsOn(paths));
    }

    private void replace(LevelInstance old, LevelConfig config, Request<?> request, Runnable accept) {
        boolean isCurrent = old.equals(loaded.current());
        Runnable complete = isCurrent ? reporter.beginTransition(request, old.name(), old.name()) : () -> {};
        if (isCurrent) {
            reporter.loading(old.name());
        }
        factory.build(config, LevelInstance.Purpose.PLAY, request, fresh -> {
            Subscription discarding = request.onFailure(_ -> fresh.unload(request));
            if (isCurrent) {
                loaded.deactivate(request);
            }
            loaded.add(fresh);
            Subscription reverting = request.onFailure(_ -> loaded.add(old));
            if (isCurrent) {
                loaded.activate(fresh);
            }
            reverting.close();
            discarding.close();
            accept.run();
            LoadedLevels.retire(old, request);
            complete.run();
            request.atEnd(() -> LOG.log(System.Logger.Level.INFO, "Reloaded the level '" + fresh.name() + "'"));
        });
    }

    private static LevelConfig readAgain(LevelConfig registered) {
        Asset file = registered.file().orElse(null);
        LevelConfig config = file == null ? registered : LevelConfig.read(file);
        if (!config.name().equals(registered.name())) {
            throw new AssetException(
                    "%s: the running game knows this level as '%s'. Restart it to rename the level to '%s'."
                            .formatted(file, registered.name(), config.name()));
        }
        return config;
    }
}
