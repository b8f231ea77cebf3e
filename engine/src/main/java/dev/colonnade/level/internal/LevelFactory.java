package dev.colonnade.level.internal;

import dev.colonnade.asset.AssetException;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.level.GameLevel;
import dev.colonnade.level.Level;
import dev.colonnade.level.LevelContext;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.Located;
import dev.colonnade.level.internal.link.UnknownLevelException;
import dev.colonnade.level.internal.property.HandlerTable;
import dev.colonnade.level.property.PropertyHandlers;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds instances of the levels that a game has registered. */
final class LevelFactory {
    final Map<String, LevelConfig> configs = new TreeMap<>();
    final Map<String, Function<LevelContext, ? extends Level>> classes = new TreeMap<>();
    final PropertyHandlers handlers = new HandlerTable();
    final List<Consumer<? super Level>> beforeBuild = new ArrayList<>();
    final List<Consumer<? super Level>> afterBuild = new ArrayList<>();

    private final LevelHost host;
    private final LevelReporter reporter;
    private @Nullable LevelInstance loading;

    LevelFactory(LevelHost host, LevelReporter reporter) {
        this.host = host;
        this.reporter = reporter;
    }

    @Nullable
    LevelInstance loading() {
        return loading;
    }

    LevelConfig config(String name) {
        LevelConfig config = configs.get(name);
        if (config == null) {
            throw new UnknownLevelException(name, configs.keySet());
        }
        return config;
    }

    /** Adds the steps of a build to a request. The last hands the level to {@code built}, which then owns it. */
    void build(LevelConfig config, LevelInstance.Purpose purpose, Request<?> request, Consumer<LevelInstance> built) {
        Subscription reporting = request.onFailure(cause -> reporter.failed(config.name(), cause));
        Function<LevelContext, ? extends Level> constructor =
                constructorOf(config.levelClass().orElse(null));
        LevelInstance level = new LevelInstance(config, host, handlers.asMap(), purpose, request);
        level.construct(constructor);
        Subscription discarding = request.onFailure(_ -> {
            endLoad(level);
            level.unload(request);
        });
        loading = level;
        level.report(0, "Starting");
        List.copyOf(beforeBuild).forEach(hook -> request.then(() -> hook.accept(level.level())));
        request.then(level.hooks().prepare());
        request.then(level.hooks().buildScene());
        List.copyOf(afterBuild).forEach(hook -> request.then(() -> hook.accept(level.level())));
        request.then(() -> {
            level.report(100, "Done");
            endLoad(level);
            discarding.close();
            reporting.close();
            reporter.built(config.name());
            built.accept(level);
        });
    }

    private Function<LevelContext, ? extends Level> constructorOf(@Nullable Located levelClass) {
        if (levelClass == null) {
            return GameLevel::new;
        }
        Function<LevelContext, ? extends Level> constructor = classes.get(levelClass.value());
        if (constructor == null) {
            throw new AssetException(
                    levelClass.source(),
                    "the level class '" + levelClass.value() + "' is not registered. "
                            + Spelling.advice(levelClass.value(), classes.keySet()));
        }
        return constructor;
    }

    private void endLoad(LevelInstance level) {
        loading = null;
        level.endLoad();
    }
}
