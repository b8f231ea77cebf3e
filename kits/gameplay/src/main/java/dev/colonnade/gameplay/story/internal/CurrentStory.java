package dev.colonnade.gameplay.story.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.gameplay.actor.InertLookup;
import dev.colonnade.gameplay.condition.Facts;
import dev.colonnade.gameplay.condition.internal.Conditions;
import dev.colonnade.gameplay.internal.check.Placements;
import dev.colonnade.gameplay.internal.config.GameLevels;
import dev.colonnade.gameplay.internal.story.PlayerRoster;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.RunActionsEmitter;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.story.Story;
import dev.colonnade.gameplay.story.StoryEventEmitter;
import dev.colonnade.gameplay.story.StoryScope;
import dev.colonnade.gameplay.story.VariableChangedEmitter;
import dev.colonnade.gameplay.story.VariableValue;
import dev.colonnade.gameplay.story.Variables;
import dev.colonnade.gameplay.story.internal.config.Page;
import dev.colonnade.gameplay.story.internal.config.StoryConfig;
import dev.colonnade.gameplay.story.internal.config.Variable;
import dev.colonnade.gameplay.story.internal.entity.PlayerStory;
import dev.colonnade.gameplay.story.internal.entity.PlayerStoryEditor;
import dev.colonnade.level.config.Located;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.yaml.Spelling;
import java.util.Optional;
import java.util.function.Supplier;

/** The story of whichever simulation is the current one. */
public final class CurrentStory implements Story {

    private final Supplier<Simulation> current;
    private final StoryConfig plan;

    public CurrentStory(Supplier<Simulation> current, StoryConfig plan) {
        this.current = current;
        this.plan = plan;
    }

    /** A copy of a builder that has scripts and usable objects, whose simulations tell a story. They also need {@link Conditions}. */
    public static SimulationBuilder addTo(SimulationBuilder game, StoryConfig plan, GameLevels levels) {
        SimulationBuilder builder = game.copy()
                .components(PlayerStory.class, CurrentPages.class)
                .ownService(PlayerRoster.class, () -> new PlayerRoster(PlayerStory.class))
                .ownService(VariableStore.class, () -> new VariableStore(plan, new Placements(levels.levels())))
                .ownService(Variables.class, VariableReader::new)
                .ownService(Beats.class, () -> new Beats(plan, levels.levels()))
                .systems(VariableSystems.class, StoryEventSystems.class);
        if (!plan.beats().isEmpty()) {
            builder = builder.systems(BeatSystems.class);
        }
        return plan.pages().isEmpty()
                ? builder
                : builder.ownService(PageIndex.class, () -> new PageIndex(plan)).systems(PageSystems.class);
    }

    @Override
    public VariableValue get(String name) {
        return get(name, Entities.NONE);
    }

    @Override
    public VariableValue get(String name, long owner) {
        return current.get().service(VariableStore.class).get(name, owner);
    }

    @Override
    public void set(String name, VariableValue value) {
        set(name, value, Entities.NONE);
    }

    @Override
    public void set(String name, VariableValue value, long owner) {
        Simulation simulation = current.get();
        VariableStore variables = simulation.service(VariableStore.class);
        Variable variable = variables.declared(name);
        if (value.type() != variable.type()) {
            throw new IllegalArgumentException("'%s' is a %s, and cannot be set to the %s '%s'"
                    .formatted(name, Spelling.of(variable.type()), Spelling.of(value.type()), value));
        } else if (variable.scope() == StoryScope.OBJECT && !simulation.isAlive(owner)) {
            throw new IllegalArgumentException("'" + name + "' is an object's, so setting it needs a live entity");
        }
        MemoryWriter scribe = new MemoryWriter(
                variables,
                () -> simulation.resource(WorldStory.class),
                simulation::setResource,
                simulation.access(PlayerStoryEditor.class),
                simulation);
        scribe.set(
                variable,
                value,
                variables.playerOf(owner),
                owner,
                simulation.emitter(VariableChangedEmitter.class),
                simulation.emitter(StoryEventEmitter.class));
    }

    @Override
    public boolean check(String condition) {
        return check(condition, firstPlayer(), Entities.NONE);
    }

    @Override
    public boolean check(String condition, long actor, long self) {
        return current.get().service(Facts.class).holds(condition, actor, self);
    }

    @Override
    public void run(GameAction... actions) {
        run(Script.of(actions), Entities.NONE, Entities.NONE);
    }

    @Override
    public void run(Script script, long actor, long self) {
        current.get().emitter(RunActionsEmitter.class).emit(script.actions(), actor, self);
    }

    @Override
    public void event(String name, String subject) {
        current.get().emitter(StoryEventEmitter.class).emit(name, subject, firstPlayer(), Entities.NONE, 1);
    }

    @Override
    public long changes() {
        return current.get().resourceView(WorldStoryView.class).changes();
    }

    @Override
    public ModelState modelState(String id) {
        Simulation simulation = current.get();
        InertLookup inert = simulation.access(InertLookup.class);
        long object = simulation.find(id);
        return inert.has(object)
                ? new ModelState(inert.hidden(object), inert.turnedOff(object))
                : new ModelState(false, false);
    }

    @Override
    public Optional<PageInUse> page(String id) {
        return page(id, firstPlayer());
    }

    @Override
    public Optional<PageInUse> page(String id, long player) {
        Simulation simulation = current.get();
        return plan.pages().stream()
                .filter(pages -> pages.object().value().equals(id))
                .findFirst()
                .map(pages -> {
                    int index =
                            PageIndex.choose(pages, simulation.service(Conditions.class), player, simulation.find(id));
                    Page page = PageIndex.pageAt(pages, index);
                    Located says = page.says();
                    return new PageInUse(
                            index, says == null ? "" : says.value(), page.plays(), page.visible(), page.use());
                });
    }

    private long firstPlayer() {
        return current.get().service(VariableStore.class).playerOf(Entities.NONE);
    }
}
