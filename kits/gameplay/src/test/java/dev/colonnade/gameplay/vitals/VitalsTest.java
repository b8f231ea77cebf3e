package dev.colonnade.gameplay.vitals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Json;
import dev.colonnade.gameplay.GameData;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.entity.Mortal;
import dev.colonnade.scene.OriginFocus;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.simulation.Simulation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VitalsTest {
    @EntityClass
    interface Rat extends Mortal {}

    @EntityClass(components = Player.class)
    interface Hero extends Mortal {}

    @TempDir
    Path folder;

    private TestGame game;
    private Simulation world;

    @BeforeEach
    void open() {
        game = TestGame.open(folder, """
                scripts:
                  mourn: {do: signal, name: mourned}
                  poison: {do: damage, value: 30}
                  cure: {do: heal, value: 50}
                  raise: {do: respawn}
                """, Rat.class, Hero.class);
        world = game.simulation();
    }

    @AfterEach
    void close() {
        game.close();
    }

    private long rat(Map<String, ?> state) {
        return world.spawn("Rat", state);
    }

    private void hurt(long entity, float amount, HitMode mode) {
        world.emitter(DamageEmitter.class).emit(entity, amount, mode, Entities.NONE);
    }

    private float health(long entity) {
        return world.get(entity, Vitals.class).health().current();
    }

    @Test
    void itStartsFullAndRegeneratesUpToItsMaximum() {
        long rat = rat(Map.of("vitals", Map.of("health", Map.of("max", 200, "regen", 60))));
        assertThat(health(rat)).isEqualTo(200);
        game.frames(3);
        hurt(rat, 50, HitMode.MELEE);
        game.frames(20);
        assertThat(health(rat)).isCloseTo(170, within(0.01f));
        game.frames(60);
        assertThat(health(rat)).isEqualTo(200);
    }

    @Test
    void itDiesOnceAndStaysDeadDespiteHealingAndRegeneration() {
        long rat = rat(Map.of("onDeath", "mourn", "vitals", Map.of("health", Map.of("regen", 5))));
        List<Json> hits = game.record("entity:hit");
        List<Json> deaths = game.record("entity:death");
        List<Json> signals = game.record("story:actionRun");
        hurt(rat, 150, HitMode.MELEE);
        hurt(rat, 150, HitMode.MELEE);
        game.frames(2);
        world.emitter(HealEmitter.class).emit(rat, 10);
        game.frames(10);
        assertThat(health(rat)).isZero();
        assertThat(List.of(hits, deaths, signals)).allMatch(heard -> heard.size() == 1);
    }

    @Test
    void hitModesAndInvulnerabilityKeepOffAllButDirectDamage() {
        long rat = rat(Map.of("hitModes", List.of("MELEE"), "invulnerability", 0.5));
        hurt(rat, 1, HitMode.RANGED);
        hurt(rat, 2, HitMode.MELEE);
        game.frames(29);
        hurt(rat, 4, HitMode.MELEE);
        hurt(rat, 8, HitMode.DIRECT);
        game.frames(1);
        hurt(rat, 16, HitMode.MELEE);
        game.frames(1);
        assertThat(health(rat)).isEqualTo(100 - 2 - 8 - 16);
    }

    @Test
    void afterItsDelayItDespawnsOrComesBackWhereItWasSpawned() {
        long gone = rat(Map.of("afterDeath", "DESPAWN", "deathDelay", 0.5));
        long back = rat(Map.of("afterDeath", "RESPAWN", "deathDelay", 0.5, "position", Map.of("x", 7)));
        world.set(back, new Position(1, 2, 3));
        hurt(gone, 100, HitMode.HAZARD);
        world.access(VitalsEditor.class).healthCurrent(back, 0);
        game.frames(30);
        assertThat(world.isAlive(gone)).isTrue();
        assertThat(health(back)).isZero();
        game.frames(1);
        assertThat(world.isAlive(gone)).isFalse();
        assertThat(health(back)).isEqualTo(100);
        assertThat(world.get(back, Position.class)).isEqualTo(new Position(7, 0, 0));
    }

    @Test
    void scriptsHurtHealAndRaiseThePlayer() {
        long hero = world.spawn(Hero.class);
        List<String> heard = new ArrayList<>();
        game.engine.bus().on("player:*", event -> heard.add(event.eventType()));
        List<Float> healths = new ArrayList<>();
        for (String script : "poison cure poison poison poison poison cure raise".split(" ", -1)) {
            game.gameplay.scripts().run(script);
            game.frames(1);
            healths.add(health(hero));
        }
        assertThat(healths).containsExactly(70f, 100f, 70f, 40f, 10f, 0f, 0f, 100f);
        assertThat(heard).containsExactly("player:death", "player:respawnRequest", "player:respawned");
    }

    @Test
    void itsHomeStaysPutWhenALargeWorldShiftsItsOrigin() {
        try (TestGame large = TestGame.open(
                folder,
                GameData.EMPTY,
                Simulation.builder("large").entityClasses(Rat.class),
                engine -> engine.largeWorldRendering(true))) {
            Simulation far = large.simulation();
            long rat = far.spawn(
                    Rat.class,
                    new Position(5000, 0, 0),
                    new OriginFocus(),
                    Mortality.DEFAULTS.withAfterDeath(AfterDeath.RESPAWN, 0));
            large.frames(2);
            far.set(rat, new Position(0, 0, 0));
            far.access(VitalsEditor.class).healthCurrent(rat, 0);
            large.frames(3);
            double origin = far.resource(WorldOrigin.class).x();
            assertThat(origin).isNotZero();
            assertThat(origin + far.get(rat, Position.class).x()).isEqualTo(5000);
        }
    }

    @Test
    void aBadNumberIsRefusedByName() {
        assertThatThrownBy(() -> rat(Map.of("deathDelay", -1))).hasMessageContaining("deathDelay must be");
    }
}
