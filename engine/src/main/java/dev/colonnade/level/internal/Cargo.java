package dev.colonnade.level.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.level.Transition;
import dev.colonnade.level.internal.link.MarkerEntities;
import dev.colonnade.level.node.EntityTransform;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.Teleport;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.steering.internal.AgentPlaces;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3d;

/** Moves what a {@link Transition} carries from the simulation that was running when it was asked for. */
final class Cargo {
    private final Transition transition;
    private final Simulation source;

    Cargo(Transition transition, Simulation source) {
        this.transition = transition;
        this.source = source;
    }

    /** The keys of the spawn points that are to have no entities of their own. */
    Set<String> replacedSpawns() {
        return Stream.concat(transition.skippedSpawns().stream(), places().stream())
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Whether it makes the new level differ from one that is simply loaded. */
    boolean changesTarget() {
        return !transition.passengers().isEmpty()
                || !transition.resources().isEmpty()
                || !transition.skippedSpawns().isEmpty();
    }

    void checkSource(Simulation running) {
        // A handle means nothing in another simulation.
        if (!transition.passengers().isEmpty() && !running.equals(source)) {
            throw new IllegalStateException("The entities that were to be carried to '" + transition.level()
                    + "' belong to '" + source.name() + "', which an earlier request has left.");
        }
        if (transition.resources().contains(WorldOrigin.class)) {
            throw new IllegalArgumentException("Each level has its own WorldOrigin, so it cannot be carried."
                    + " Carried entities keep their absolute places without it.");
        }
        for (Class<? extends Record> resource : transition.resources()) {
            // It throws if there is no such resource.
            var _ = running.resource(resource);
        }
    }

    void checkPlaces(LevelInstance target) {
        Set<String> defined = new LinkedHashSet<>(target.config().spawns().keySet());
        defined.addAll(target.config().objects().keySet());
        for (String key : transition.skippedSpawns()) {
            if (!defined.contains(key)) {
                throw new IllegalArgumentException("The level '%s' has no spawn '%s' to skip. %s"
                        .formatted(target.name(), key, Spelling.advice(key, defined)));
            }
        }
        for (String place : places()) {
            if (target.hooks().arrivals().apply(place).isEmpty()) {
                throw new IllegalArgumentException("The level '%s' has no spawn point or node '%s'. %s"
                        .formatted(target.name(), place, Spelling.advice(place, defined)));
            }
        }
    }

    /** Copies it all, in place of the entities of the spawn points that are skipped. */
    void deliver(Simulation from, LevelInstance target) {
        Simulation to = target.simulation();
        Set<String> skipped = replacedSpawns();
        long[] replaced = MarkerEntities.in(to, entry -> entry.spawn() != null && skipped.contains(entry.spawn()));
        to.despawnMany(replaced, replaced.length);

        List<Transition.Passenger> passengers = living(from);
        long[] copies = to.copyFrom(from, handlesOf(passengers), transition.resources());
        Map<String, Integer> arrived = new HashMap<>();
        Map<String, List<EntityTransform>> places = new HashMap<>();
        for (int i = 0; i < copies.length; i++) {
            settleIn(to, copies[i]);
            if (to.parentOf(copies[i]) == Entities.NONE
                    || passengers.get(i).place().isPresent()) {
                standAlone(from, passengers.get(i).entity(), to, copies[i]);
            }
            if (to.parentOf(copies[i]) == Entities.NONE) {
                keepAbsolutePlaces(from.resource(WorldOrigin.class), to, copies[i]);
            }
            String place = passengers.get(i).place().orElse(null);
            if (place != null) {
                List<EntityTransform> poses =
                        places.computeIfAbsent(place, target.hooks().arrivals());
                EntityTransform pose = poses.get((arrived.merge(place, 1, Integer::sum) - 1) % poses.size());
                Position at = pose.position();
                setIfPresent(
                        to, copies[i], isInScene(to, copies[i]) ? originOf(to).local(at.x(), at.y(), at.z()) : at);
                setIfPresent(to, copies[i], pose.rotation());
            }
        }
    }

    /** Despawns the originals, from a simulation that lives on. */
    void removeOriginals(Simulation from) {
        long[] originals = handlesOf(living(from));
        Arrays.stream(originals).forEach(from::despawn);
    }

    /** Where the passengers arrive. */
    private List<String> places() {
        return transition.passengers().stream()
                .flatMap(passenger -> passenger.place().stream())
                .distinct()
                .toList();
    }

    private List<Transition.Passenger> living(Simulation from) {
        return transition.passengers().stream()
                .filter(passenger -> from.isAlive(passenger.entity()))
                .toList();
    }

    /** A child's transform is relative to its parent, so a copy that is to have none takes the original's in the world. */
    private static void standAlone(Simulation from, long original, Simulation to, long copy) {
        if (from.parentOf(original) == Entities.NONE) {
            return;
        }
        to.setParent(copy, Entities.NONE);
        WorldTransforms transforms = from.service(WorldTransforms.class);
        if (transforms.has(original)) {
            EntityTransform pose = EntityTransform.of(transforms.matrix(original, new Matrix4f()));
            to.set(copy, pose.position());
            to.set(copy, pose.rotation());
            to.set(copy, pose.scale());
        }
    }

    /** A node stays with its level, and one of the same name here is another thing. */
    private static void settleIn(Simulation simulation, long root) {
        Deque<Long> family = new ArrayDeque<>(List.of(root));
        while (!family.isEmpty()) {
            long entity = family.pop();
            setIfPresent(simulation, entity, AdoptedNode.NONE);
            setIfPresent(simulation, entity, Teleport.NOW);
            Arrays.stream(simulation.childrenOf(entity)).forEach(family::push);
        }
    }

    /** Measures those of a family that have no parent in the scene from the origin of their new level. */
    private static void keepAbsolutePlaces(WorldOrigin was, Simulation to, long root) {
        Deque<Long> family = new ArrayDeque<>(List.of(root));
        while (!was.equals(originOf(to)) && !family.isEmpty()) {
            long entity = family.pop();
            if (isInScene(to, entity) && !isInScene(to, to.parentOf(entity))) {
                Vector3d at = was.absolute(to.get(entity, Position.class));
                to.set(entity, originOf(to).local(at.x, at.y, at.z));
                AgentPlaces.rebase(to, entity, was, originOf(to));
            }
            Arrays.stream(to.childrenOf(entity)).forEach(family::push);
        }
    }

    private static boolean isInScene(Simulation simulation, long entity) {
        return simulation.isAlive(entity) && SceneEntity.class.isAssignableFrom(simulation.classOf(entity));
    }

    private static WorldOrigin originOf(Simulation simulation) {
        return simulation.resource(WorldOrigin.class);
    }

    private static void setIfPresent(Simulation simulation, long entity, Record value) {
        if (simulation.has(entity, value.getClass())) {
            simulation.set(entity, value);
        }
    }

    private static long[] handlesOf(List<Transition.Passenger> passengers) {
        return passengers.stream().mapToLong(Transition.Passenger::entity).toArray();
    }
}
