package dev.colonnade.level;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.internal.link.LevelLink;
import dev.colonnade.level.internal.link.LoadFailures;
import dev.colonnade.level.internal.property.HandlerTable;
import dev.colonnade.level.node.SceneNode;
import dev.colonnade.level.node.SceneNodes;
import dev.colonnade.level.property.HandlerContext;
import dev.colonnade.level.property.PropertyHandler;
import dev.colonnade.level.property.PropertyHandlers;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** One call of a {@link PropertyHandler}, whose failures go no further than the log. */
record PropertyCall(LevelContext level, LevelLink link, Asset sceneFile, SceneNode node, String property)
        implements HandlerContext {
    private static final System.Logger LOG = System.getLogger(PropertyHandlers.class.getName());

    /** Calls the handler of each property of each node. */
    static void handleAll(LevelContext level, LevelLink link, Asset sceneFile, SceneNodes nodes) {
        for (SceneNode node : nodes.all()) {
            node.properties()
                    .asMap()
                    .forEach((property, value) ->
                            new PropertyCall(level, link, sceneFile, node, property).handle(value));
        }
    }

    @Override
    public LevelConfig config() {
        return level.config();
    }

    @Override
    public Simulation simulation() {
        return level.simulation();
    }

    @Override
    public boolean forRestore() {
        return level.forRestore();
    }

    @Override
    public AssetScope assets() {
        return level.assets();
    }

    @Override
    public EventBus bus() {
        return level.bus();
    }

    @Override
    public void warn(String problem) {
        LOG.log(System.Logger.Level.WARNING, node + " " + problem);
    }

    @Override
    public <T> void await(CompletableFuture<T> future, Consumer<? super T> action) {
        link.when(future, () -> contain(() -> action.accept(future.join())));
    }

    private void handle(Object value) {
        PropertyHandler handler = level.propertyHandlers().get(property);
        if (handler != null) {
            contain(() -> handler.handle(node, value, this));
        } else if (HandlerTable.isStandard(property)) {
            warn("has the property '" + property + "', which is ignored because no handler is registered for it");
        }
    }

    private void contain(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            String cause = LoadFailures.describe(LoadFailures.causeOf(e));
            LOG.log(System.Logger.Level.ERROR, node + " has a '" + property + "' whose handler failed: " + cause, e);
        }
    }
}
