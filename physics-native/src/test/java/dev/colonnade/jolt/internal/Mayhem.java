package dev.colonnade.jolt.internal;

import dev.colonnade.collision.CollisionEndEvents;
import dev.colonnade.collision.CollisionStartEvents;
import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Resource;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.SimulationView;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.physics.Hit;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.PhysicsLimits;
import dev.colonnade.physics.QueryFilter;
import dev.colonnade.physics.StaticCollider;
import dev.colonnade.physics.body.Body;
import dev.colonnade.physics.body.BodyEditor;
import dev.colonnade.physics.body.BodyShape;
import dev.colonnade.physics.body.Joint;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.physics.body.Movement;
import dev.colonnade.physics.body.MovementEditor;
import dev.colonnade.physics.body.PushEditor;
import dev.colonnade.physics.body.Stride;
import dev.colonnade.physics.body.StrideRef;
import dev.colonnade.physics.shape.HeightField;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionEditor;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.ScaleEditor;
import dev.colonnade.scene.Vector3;
import dev.colonnade.simulation.Simulation;
import java.nio.FloatBuffer;
import java.util.List;

/** A game that does everything to its bodies at random, from systems, hooks and events, so that any hidden state shows. */
final class Mayhem {

    @Resource
    record Tally(int starts, int ends, double impulses, double rays, int crowd) {
        static final Tally DEFAULTS = new Tally(0, 0, 0, 0, 40);
    }

    private static final List<BodyShape> SHAPES = List.of(BodyShape.values());
    private static final List<Motion> MOTIONS =
            List.of(Motion.DYNAMIC, Motion.DYNAMIC, Motion.DYNAMIC, Motion.DYNAMIC, Motion.KINEMATIC, Motion.STATIC);

    private Mayhem() {}

    /** With its floor. */
    static Simulation open(int seed, int threads, PhysicsLimits limits) {
        Simulation simulation = Lab.builder(limits)
                .entityClasses(Imp.class)
                .systems(Mayhem.class)
                .seed(seed)
                .threads(threads)
                .build();
        Physics physics = simulation.service(Physics.class);
        physics.place(Lab.floor());
        float[] heights = {0, 0, 0, 0, 1, 0, 0, 0, 0};
        physics.place(StaticCollider.of(Part.at(new HeightField(3, 2, 2, FloatBuffer.wrap(heights)), -1, 0, -1)));
        return simulation;
    }

    @Behavior
    static final class Mischief {
        @OnUpdate
        void spawn(SimulationView simulation, GameRandom random, TallyView tally, @With(Body.class) Query bodies) {
            for (int i = bodies.size(); i < tally.crowd() && random.chance(i < tally.crowd() / 2 ? 0.95 : 0.15); i++) {
                simulation.spawn(anyBody(random, tally));
            }
            if (random.chance(0.02)) {
                simulation.spawn(
                        Lab.hiker(spread(random, 4), 3, spread(random, 4)).reportsCollisions(true));
            }
            if (bodies.size() > 1 && random.chance(0.06)) {
                long first = any(bodies, random);
                long second = random.chance(0.2) ? Entities.NONE : any(bodies, random);
                if (first != second) {
                    simulation.spawn(Lab.Link.class, anyJoint(first, second, random));
                }
            }
        }
    }

    @EntityClass(behaviors = Mischief.class)
    interface Imp {}

    @EachStep
    static void meddle(
            @With(Body.class) Query bodies,
            GameRandom random,
            BodyEditor body,
            PositionEditor position,
            MovementEditor movement,
            PushEditor push,
            ScaleEditor scale,
            Entities entities,
            Commands commands) {
        if (bodies.isEmpty()) {
            return;
        }
        long entity = any(bodies, random);
        switch (random.wholeBetween(0, 40)) {
            case 0, 1 -> commands.despawn(entity);
            case 2 -> position.set(entity, new Position(spread(random, 3), 2, spread(random, 3)));
            case 3 -> movement.velocityY(entity, body.motion(entity) == Motion.DYNAMIC ? 6 : 0.2f);
            case 4 -> push.torqueX(entity, 30);
            case 5 -> body.motion(entity, random.pick(MOTIONS));
            case 6 -> body.mass(entity, 1 + random.nextFloat());
            case 7 -> scale.y(entity, 0.5f + random.nextFloat());
            case 8 -> {
                long parent = any(bodies, random);
                if (entities.serial(parent) < entities.serial(entity) && random.chance(0.3)) {
                    commands.setParent(entity, parent);
                }
            }
            default -> {}
        }
    }

    @EachEntity
    static void wander(StrideRef stride, GameRandom random) {
        if (random.chance(0.03)) {
            stride.set(new Stride(spread(random, 2), spread(random, 2), random.chance(0.5) ? 4 : 0));
        }
    }

    /** What it changes waits in the columns until the next step, and so is in every snapshot. */
    @EachStep
    @Schedule(late = true)
    static void afterwards(
            @With(Movement.class) Query movers,
            @With(Joint.class) Query joints,
            CollisionStartEvents starts,
            CollisionEndEvents ends,
            TallyRef tally,
            MovementEditor movement,
            GameRandom random,
            @Reads Physics physics,
            Commands commands) {
        for (int i = 0; i < starts.eventCount(); i++) {
            tally.impulses(tally.impulses() * 0.99 + starts.impulse(i) + starts.pointX(i) + starts.normalY(i));
        }
        tally.starts(tally.starts() + starts.eventCount());
        tally.ends(tally.ends() + ends.eventCount());
        for (Hit hit : physics.raycastAll(new Position(spread(random, 3), 9, 0), Lab.DOWN, 20, QueryFilter.SOLID)) {
            tally.rays(tally.rays() * 0.99 + hit.distance() + hit.normal().x());
        }
        if (!movers.isEmpty() && random.chance(0.05)) {
            commands.despawn(any(movers, random));
        }
        if (!movers.isEmpty() && random.chance(0.05)) {
            movement.velocityX(any(movers, random), spread(random, 1));
        }
        if (!joints.isEmpty() && random.chance(0.03)) {
            commands.despawn(any(joints, random));
        }
    }

    private static ThingSpawn anyBody(GameRandom random, TallyView tally) {
        float reach = (float) (0.6 * Math.sqrt(tally.crowd()));
        return Lab.box(spread(random, reach), 0.5f + 4 * random.nextFloat(), spread(random, reach))
                .shape(random.pick(SHAPES))
                .motion(random.pick(MOTIONS))
                .rotation(Rotation.aroundY(spread(random, 3)))
                .restitution(random.chance(0.2) ? 0.6f : 0)
                .gravityFactor(random.chance(0.3) ? 0.5f : 1)
                .linearDamping(random.chance(0.3) ? 0.2f : 0)
                .continuous(random.chance(0.1))
                .sensor(random.chance(0.05))
                .collisionLayer(random.wholeBetween(0, 2))
                .collisionMask(random.chance(0.1) ? 3 : 7)
                .reportsCollisions(random.chance(0.3));
    }

    private static Joint anyJoint(long first, long second, GameRandom random) {
        Vector3 axis = new Vector3(spread(random, 1), 1, 0);
        return switch (random.wholeBetween(0, 3)) {
            case 0 -> Joint.fixed(first, second);
            case 1 -> Joint.hinge(first, second, axis, axis).withLimits(-1, 1);
            case 2 -> Joint.slider(first, second, axis).withLimits(-1, 1);
            default -> Joint.distance(first, axis, second, Vector3.ZERO, 5).withLimits(1, 5);
        };
    }

    private static long any(Query query, GameRandom random) {
        return query.get(random.wholeBetween(0, query.size() - 1));
    }

    private static float spread(GameRandom random, float reach) {
        return (2 * random.nextFloat() - 1) * reach;
    }
}
