package dev.colonnade.gameplay.story.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.gameplay.internal.Decoded;
import dev.colonnade.gameplay.internal.story.KitEvent;
import dev.colonnade.gameplay.story.StoryEventEmitter;
import dev.colonnade.gameplay.story.StoryScope;
import dev.colonnade.gameplay.story.VariableChangedEmitter;
import dev.colonnade.gameplay.story.VariableValue;
import dev.colonnade.gameplay.story.internal.config.Beat;
import dev.colonnade.gameplay.story.internal.config.Variable;
import dev.colonnade.gameplay.story.internal.entity.PlayerStory;
import dev.colonnade.gameplay.story.internal.entity.PlayerStoryEditor;
import dev.colonnade.gameplay.story.internal.entity.StoryMemory;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Writes the story's memory, in a step or between steps. */
record MemoryWriter(
        VariableStore variables,
        Supplier<WorldStory> world,
        Consumer<WorldStory> newWorld,
        PlayerStoryEditor players,
        Entities entities) {
    static MemoryWriter inStep(
            VariableStore variables, WorldStoryRef world, PlayerStoryEditor players, Entities entities) {
        return new MemoryWriter(variables, world::get, world::set, players, entities);
    }

    /** Sets a variable of a player or an object, tells of it, and returns whether that was a change. */
    boolean set(
            Variable variable,
            VariableValue value,
            long actor,
            long owner,
            VariableChangedEmitter changed,
            StoryEventEmitter tell) {
        String name = variable.name().value();
        boolean isObjects = variable.scope() == StoryScope.OBJECT;
        if ((isObjects && !entities.isAlive(owner))
                || variables.get(name, owner).equals(value)) {
            return false;
        }
        long keeper = variables.keeperOf(variable.scope(), owner);
        String id = isObjects ? entities.id(owner) : "";
        StoryMemory memory = variables.memoryOf(keeper);
        write(
                keeper,
                isObjects ? memory.with(name, id, value) : memory.with(name, value),
                name + "@" + id + "=" + value);
        changed.emit(name, value.toString(), variable.scope(), isObjects ? owner : keeper);
        tell.emit(
                KitEvent.VARIABLE_CHANGED.event(),
                name,
                keeper == Entities.NONE ? actor : keeper,
                isObjects ? owner : Entities.NONE,
                (float) value.number());
        return true;
    }

    void noteRun(Beat beat, long keeper) {
        write(keeper, variables.memoryOf(keeper).withRun(beat.name()), "ran " + beat.name());
    }

    private void write(long keeper, StoryMemory memory, String change) {
        if (keeper == Entities.NONE) {
            WorldStory before = world.get();
            newWorld.accept(new WorldStory(memory, Decoded.after(before.digest(), change), before.changes()));
        } else {
            players.set(keeper, new PlayerStory(memory, Decoded.after(players.digest(keeper), change)));
        }
    }
}
