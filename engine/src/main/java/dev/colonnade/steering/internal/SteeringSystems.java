package dev.colonnade.steering.internal;

import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Rows;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.Writes;
import dev.colonnade.navigation.Navigation;
import dev.colonnade.physics.body.StrideColumns;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionColumns;
import dev.colonnade.scene.PositionColumnsView;
import dev.colonnade.scene.PositionLookup;
import dev.colonnade.scene.RotationColumns;
import dev.colonnade.scene.RotationLookup;
import dev.colonnade.scene.ScaleLookup;
import dev.colonnade.steering.Agent;
import dev.colonnade.steering.AgentColumns;
import dev.colonnade.steering.ArrivedEmitter;
import dev.colonnade.steering.FlowColumns;
import dev.colonnade.steering.Navigator;
import dev.colonnade.steering.NavigatorColumns;
import dev.colonnade.steering.NavigatorEditor;
import dev.colonnade.steering.NoWayEmitter;
import dev.colonnade.steering.PathEndEmitter;
import dev.colonnade.steering.RoamColumns;
import dev.colonnade.steering.RouteColumns;
import dev.colonnade.steering.SeekColumns;
import dev.colonnade.steering.SeekLookup;
import dev.colonnade.steering.Separation;
import dev.colonnade.steering.SeparationColumnsView;
import org.jspecify.annotations.Nullable;

/** The part of a step that moves agents. */
final class SteeringSystems {
    private SteeringSystems() {}

    @EachChunk
    static void track(
            SeekColumns seek, Entities entities, PositionLookup position, RotationLookup rotation, ScaleLookup scale) {
        Seeking.track(seek, entities, position, rotation, scale);
    }

    @EachChunk
    static void gather(
            Rows rows,
            PositionColumnsView position,
            SeparationColumnsView separation,
            Entities entities,
            @Reads Crowd crowd) {
        crowd.add(rows, position, separation, entities);
    }

    @EachStep
    static void sort(@Writes Crowd crowd) {
        crowd.sort();
    }

    /**
     * A chunk only lends its thread here, to as many points in the order of the cells. Taking the positions makes
     * {@link #steer}, which writes them, wait until all are done.
     */
    @EachChunk
    @With(Separation.class)
    static void separate(PositionColumnsView position, Step step, @Reads Crowd crowd) {
        crowd.pushNext(position.x().rows(), step.simd());
    }

    @EachStep
    static void navigate(
            @With({Navigator.class, Agent.class, Position.class}) Query navigators,
            NavigatorEditor navigator,
            PositionLookup position,
            SeekLookup seek,
            NoWayEmitter noWay,
            Step step,
            @Writes Navigation navigation) {
        for (int i = 0; i < navigators.size(); i++) {
            Navigating.ask(navigators.get(i), navigator, position, seek, navigation);
        }
        navigation.work();
        for (int i = 0; i < navigators.size(); i++) {
            Navigating.follow(navigators.get(i), navigator, position, navigation.paths(), noWay, step.tick() + i);
        }
    }

    /** One system, so that a chunk's columns are read and written once, whatever its agents do. */
    @EachChunk
    static void steer(
            Rows rows,
            AgentColumns agent,
            PositionColumns position,
            RotationColumns rotation,
            @Nullable SeekColumns seek,
            @Nullable FlowColumns flow,
            @Nullable RouteColumns route,
            @Nullable RoamColumns roam,
            @Nullable NavigatorColumns navigator,
            @Nullable SeparationColumnsView separation,
            @Nullable StrideColumns stride,
            ArrivedEmitter arrived,
            PathEndEmitter pathEnd,
            Entities entities,
            Step step,
            @Reads Crowd crowd,
            @Reads Navigation navigation) {
        Agents agents = Agents.load(rows, entities, agent, position, step.dt());
        if (seek != null) {
            Seeking.aim(agents, rows, entities, seek, arrived);
        }
        if (flow != null) {
            Flowing.aim(agents, rows, entities, flow, navigation.flows(), arrived);
        }
        if (route != null) {
            Routing.aim(agents, rows, entities, route, pathEnd);
        }
        if (roam != null) {
            Roaming.aim(agents, rows, entities, roam, navigation.grid());
        }
        if (navigator != null) {
            Navigating.aim(agents, navigator, navigation.grid());
        }
        Motions.desire(agents, rows, entities);
        if (separation != null && crowd.readPushes(rows, entities, agents.pushX, agents.pushZ)) {
            Motions.giveWay(agents, separation, flow != null);
        }
        Motions.accelerate(agents);
        boolean moving = Motions.advance(agents, navigation.grid());
        agents.storeVelocity(agent);
        if (stride != null) {
            stride.x().copyFrom(agent.velocityX());
            stride.z().copyFrom(agent.velocityZ());
        } else if (moving) {
            agents.storePosition(position);
        }
        if (moving) {
            Facing.turn(agents, rotation);
        }
    }
}
