package dev.colonnade.net;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.Resource;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.net.server.NetServer;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionEditor;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.Rotation;
import dev.colonnade.simulation.Simulation;
import java.util.List;
import java.util.Optional;

/** A small game for the tests: heroes walk, shear sheep for coins, and pass through gates. */
public interface Meadow {
    float SPEED = 6;

    @Component
    record Purse(int coins, List<String> items) {}

    @Component
    record Fleece(int wool, int secretAge) {
        public static final Fleece DEFAULTS = new Fleece(3, 7);
    }

    @Component
    record Leash(@EntityRef long to, List<Link> herd) {}

    record Link(@EntityRef long sheep) {}

    @Component
    record Drift(float x, float z) {}

    /** A hero's own speed along X, which steering changes. */
    @Component
    record Glide(float speed) {}

    enum Call {
        COME,
        STAY
    }

    @Event("meadow:skate")
    record Skate(float push) {}

    @Event("meadow:whistle")
    record Whistle(Call call, boolean isLoud, @EntityRef long dog, List<Link> herd) {}

    @Resource
    record Hour(int value) {}

    @Event("meadow:walk")
    record Walk(float x, float z) {}

    @Event("meadow:shear")
    record Shear(@EntityRef long sheep) {}

    @Event("meadow:say")
    record Say(String words) {}

    @Event("meadow:shorn")
    record Shorn(@EntityRef long sheep) {}

    @Event("meadow:paid")
    record Paid(int coins) {}

    @EntityClass(components = {Position.class, Rotation.class, Purse.class, Leash.class})
    interface Hero {}

    @EntityClass(components = {Position.class, Fleece.class})
    interface Sheep {}

    @EntityClass(components = Fleece.class)
    interface Charm {}

    @EachStep
    static void skate(SkateEvents skates, GlideEditor glides) {
        for (int i = 0; i < skates.eventCount(); i++) {
            long hero = skates.targetEntity(i);
            if (glides.has(hero)) {
                glides.speed(hero, glides.speed(hero) + 0.1f * skates.push(i));
            }
        }
    }

    /** Friction keeps the speed below {@link #SPEED}. */
    @EachEntity
    static void glide(PositionRef position, GlideRef glide, Step step) {
        glide.speed(0.98f * glide.speed());
        position.x(position.x() + glide.speed() * step.dt());
    }

    @EntityClass(components = Position.class)
    interface Trap {}

    @EachStep
    static void walk(WalkEvents walks, PositionEditor positions, Step step) {
        for (int i = 0; i < walks.eventCount(); i++) {
            long hero = walks.targetEntity(i);
            positions.x(hero, positions.x(hero) + SPEED * step.dt() * walks.x(i));
            positions.z(hero, positions.z(hero) + SPEED * step.dt() * walks.z(i));
        }
    }

    @EachEntity
    static void drift(PositionRef position, DriftView drift, Step step) {
        position.x(position.x() + drift.x() * step.dt());
        position.z(position.z() + drift.z() * step.dt());
    }

    @EachStep
    static void shear(
            ShearEvents asked, FleeceEditor fleeces, PurseEditor purses, ShornEmitter shorn, PaidEmitter paid) {
        for (int i = 0; i < asked.eventCount(); i++) {
            long sheep = asked.sheep(i);
            long hero = asked.targetEntity(i);
            if (fleeces.has(sheep) && purses.has(hero)) {
                purses.coins(hero, purses.coins(hero) + fleeces.wool(sheep));
                paid.emitTo(hero, fleeces.wool(sheep));
                fleeces.wool(sheep, 0);
                shorn.emit(sheep);
            }
        }
    }

    static Protocol protocol() {
        return Protocol.named("meadow")
                .entities(Hero.class, Sheep.class, Charm.class)
                .share(Position.class)
                .share(Rotation.class)
                .share(Fleece.class, "wool")
                .share(Leash.class)
                .share(Drift.class)
                .share(Hour.class)
                .shareWithOwner(Purse.class)
                .predict(Position.class)
                .accept(Intent.steering(Walk.class).range("x", -1, 1).range("z", -1, 1))
                .accept(Intent.of(Shear.class).within(5))
                .accept(Intent.of(Say.class)
                        .perSecond(2)
                        .checkedBy((_, _, say) ->
                                Optional.of("be kind").filter(_ -> say.words().contains("!"))))
                .predict(Glide.class)
                .accept(Intent.steering(Skate.class).range("push", -1, 1))
                .accept(Intent.of(Whistle.class).perSecond(1000).owned("dog"))
                .tell(Shorn.class)
                .tellOwner(Paid.class)
                .within(20);
    }

    static Simulation open(String name) {
        return NetServer.addTo(Simulation.builder(name))
                .entityClasses(Hero.class, Sheep.class, Charm.class, Trap.class)
                .components(Drift.class, Glide.class)
                .resource(Hour.class)
                .systems(Meadow.class)
                .simd(false)
                .threads(1)
                .build();
    }
}
