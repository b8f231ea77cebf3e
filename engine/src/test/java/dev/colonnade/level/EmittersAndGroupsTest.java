package dev.colonnade.level;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.area.Area;
import dev.colonnade.asset.AssetException;
import dev.colonnade.gltf.GltfFixture;
import dev.colonnade.level.Playground.Gate;
import dev.colonnade.level.Playground.Hero;
import dev.colonnade.level.Playground.Stamina;
import dev.colonnade.level.config.EmitterConfig;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.Place;
import dev.colonnade.level.config.SpawnGroupConfig;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.particle.EmitterEntity;
import dev.colonnade.particle.EmittingOps;
import dev.colonnade.particle.ParticleEmitter;
import dev.colonnade.particle.effect.ParticleEffect;
import dev.colonnade.particle.effect.ParticlePreset;
import dev.colonnade.render.CharacterDetail;
import dev.colonnade.render.internal.frame.ParticleBatch;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.spawn.GroupProgress;
import dev.colonnade.spawn.SpawnGroup;
import java.lang.foreign.ValueLayout;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EmittersAndGroupsTest extends LevelFixture {
    private static final String SCENE = """
            scenes: [{nodes: [0, 1, 3, 4]}], nodes: [
              {name: 'Pen', mesh: 0, translation: [50, 0, 0], scale: [10, 4, 1]},
              {name: 'Cart', translation: [0, 0, 9], scale: [2, 2, 2], extras: {entity: 'cart'}, children: [2]},
              {name: 'Lamp', translation: [1, 0, 0]}, {name: 'Twin'}, {name: 'Twin'}]""";
    private static final String CART = "entities: {cart: {entity: Gate}}\n";

    @Test
    void anEmitterAtANodeFollowsTheEntityThatCarriesIt() {
        game.play(SCENE, CART + "emitters: {lamp: {node: Lamp, position: {x: 0, y: 1, z: 0}, burst: 1, speed: 0}}");
        simulation().set(game.all(Gate.class)[0], new Position(10, 0, 0));
        SceneFrames frames = new SceneFrames(simulation());
        engine.step();

        ParticleBatch batch = frames.frame(1).particles().getFirst();

        assertThat(IntStream.range(0, 3).mapToObj(axis -> batch.column(axis).get(ValueLayout.JAVA_FLOAT, 0)))
                .containsExactly(12f, 1f, 0f);
    }

    @Test
    void anEmitterKeepsItsPresetButForItsKeysAndItsSwitchInASave() {
        GltfFixture.write(folder, "Test/flame.png", "pixels".getBytes(UTF_8));
        game.play(SCENE, CART + "emitters: {torch: {preset: smoke, rate: 5, texture: flame.png, autoStart: false}}");
        assertThat(torch().on()).isFalse();
        simulation().access(EmittingOps.class).start(simulation().find("torch"));

        game.reload();

        ParticleEffect effect = engine.scene().particleEffects().get(torch().effect());
        assertThat(torch().on()).isTrue();
        assertThat(game.all(EmitterEntity.class)).hasSize(1);
        assertThat(effect.timing().rate()).isEqualTo(5);
        assertThat(effect.flight()).isEqualTo(ParticlePreset.SMOKE.effect().flight());
        assertThat(effect.look().texture().orElseThrow().encoded()).isEqualTo(UTF_8.encode("pixels"));
    }

    @Test
    void aMissingTextureWarnsWithItsPlace() {
        game.play(SCENE, CART + "emitters: {torch: {preset: fire, texture: gone.png}}");
        assertThat(warnings.messages()).singleElement().asString().contains("level.yaml:5:34", "gone.png");
    }

    @Test
    void aGroupFillsTheBoxOfItsNodesMeshWithItsDefinition() {
        game.play(
                SCENE,
                CART + "spawnGroups: {pen: {entity: Hero, config: {stamina: '7'}, tags: [a], count: 300, node: Pen}}");
        Bounds mesh = ((GameLevel) levels.current().orElseThrow())
                .nodes()
                .named("Pen")
                .getFirst()
                .mesh()
                .orElseThrow()
                .bounds()
                .orElseThrow();
        engine.step();

        long[] heroes = game.all(Hero.class);
        var xs = LongStream.of(heroes)
                .mapToDouble(hero -> simulation().get(hero, Position.class).x())
                .summaryStatistics();
        assertThat(xs.getCount()).isEqualTo(300);
        assertThat(xs.getMin()).isCloseTo(50 + 10 * mesh.min().x(), within(0.3));
        assertThat(xs.getMax()).isCloseTo(50 + 10 * mesh.max().x(), within(0.3));
        assertThat(simulation().get(heroes[0], Stamina.class).stamina()).isEqualTo(7);
        assertThat(simulation().tags(heroes[0])).containsExactly("a");
    }

    @Test
    void aLevelThatIsRestoredHalfWayEndsWithTheSameHash() {
        game.play(SCENE, CART + """
                emitters: {torch: {preset: fire}}
                spawnGroups: {pen: {entity: Hero, count: 6, area: {circle: 4}, interval: 0.05, respawnDelay: 0.2}}""");
        fight(20);
        Runnable restore = game.save();
        fight(30);
        long straight = simulation().stateHash();

        restore.run();
        fight(30);

        assertThat(simulation().stateHash()).isEqualTo(straight);
        assertThat(simulation()
                        .get(simulation().find("pen"), GroupProgress.class)
                        .spawned())
                .isGreaterThan(6);
    }

    @Test
    void aLeftHandedFileIsMirrored() {
        LevelConfig level = LevelConfig.read(GltfFixture.write(folder, "a.yaml", """
                name: A
                scene: {path: a.glb, rightHanded: false}
                emitters: {a: {rate: 1, position: {x: 1, y: 0, z: 0}, direction: {x: 2, y: 0, z: 0}, gravity: {x: 3, y: 0, z: 0}}}
                spawnGroups: {b: {entity: Hero, position: {x: 4, y: 0, z: 0}, area: {box: {x: 2}}}}""".getBytes(UTF_8)));

        EmitterConfig emitter = level.emitters().get("a");
        assertThat(emitter.place().position().x()).isEqualTo(-1);
        assertThat(emitter.effect().flight().direction().x()).isEqualTo(-2);
        assertThat(emitter.effect().flight().gravity().x()).isEqualTo(-3);
        assertThat(level.spawnGroups().get("b").place().position().x()).isEqualTo(-4);
        assertThat(level.spawnGroups().get("b").area()).contains(Area.box(2, 0, 0));
    }

    @Test
    void aLevelInCodeHasThemToo() {
        levels.register(LevelConfig.builder("Code")
                .emitter(
                        "torch",
                        EmitterConfig.of(ParticlePreset.FIRE.effect(), Place.at(1, 2, 3))
                                .withAutoStart(false))
                .spawnGroup(
                        "pen",
                        SpawnGroupConfig.of(
                                SpawnGroup.of("Hero", 2).withTags("a").with("stamina", 3), Place.at(4, 5, 6)))
                .build());
        game.go(Transition.to("Code"));
        engine.step();

        assertThat(torch().on()).isFalse();
        long hero = game.all(Hero.class)[1];
        assertThat(simulation().get(hero, Position.class)).isEqualTo(new Position(4, 5, 6));
        assertThat(simulation().get(hero, Stamina.class).stamina()).isEqualTo(3);
        assertThat(simulation().tags(hero)).containsExactly("a");
    }

    @Test
    void theLevelsOfDetailReachTheGraphics() {
        game.play(SCENE, CART + "characterLOD: {mid: 50, maxNear: 9}");
        assertThat(engine.scene().graphics().characterDetail()).isEqualTo(new CharacterDetail(50, 50, 9));
        assertThat(engine.scene().graphics().generatesDetail()).isTrue();

        game.play(SCENE, CART + "characterLOD: {enabled: false}\nmodelLOD: {enabled: false}");
        assertThat(engine.scene().graphics().generatesDetail()).isFalse();
        assertThat(engine.scene().graphics().characterDetail()).isEqualTo(CharacterDetail.OFF);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            emitters: {a: {preset: fier}}                             | 5:16 | Did you mean 'fire'?
            emitters: {a: {rate: 1, node: Lmap}}                      | 5:25 | Did you mean 'Lamp'?
            emitters: {a: {rate: 1, node: Twin}}                      | 5:25 | 2 nodes are named 'Twin'
            emitters: {a: {rate: 1, size: [2, 1]}}                    | 5:25 | must give the least first
            emitters: {a: {rate: 1, alpha: [0, 2]}}                   | 5:36 | must be from 0 to 1
            emitters: {a: {rate: 1, growth: [1,1,1,1,1,1,1,1,1]}}     | 5:25 | from 1 to 8 values
            emitters: {a: {rate: 1, direction: {x: 0, y: 0, z: 0}}}   | 5:25 | must not be zero
            emitters: {a: {rate: 1, size: 1e30, scale: 1e30}}         | 5:37 | too large
            spawnGroups: {a: {entity: Hreo}}                          | 5:19 | Did you mean 'Hero'?
            spawnGroups: {a: {entity: Hero, config: {stamna: 1}}}     | 5:42 | Did you mean 'stamina'?
            spawnGroups: {a: {entity: Hero, maxConcurrent: 0}}        | 5:33 | 1000000
            spawnGroups: {a: {entity: Hero, area: {box: {}, circle: 1}}} | 5:33 | only one of
            characterLOD: {mid: 9, far: 3}                            | 5:24 | must not be less than 'mid'
            """)
    void aMistakeIsNamedWithItsPlace(String yaml, String place, String cause) {
        assertThatThrownBy(() -> game.play(SCENE, CART + yaml))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("level.yaml:" + place, cause);
    }

    @Test
    void anEmitterAndAGroupCannotShareAName() {
        assertThatThrownBy(() -> game.play(SCENE, CART + "emitters: {a: {rate: 1}}\nspawnGroups: {a: {entity: Hero}}"))
                .hasMessageContainingAll("level.yaml:6:15", "is called 'a'");
    }

    private ParticleEmitter torch() {
        return simulation().get(simulation().find("torch"), ParticleEmitter.class);
    }

    private void fight(int steps) {
        for (int step = 0; step < steps; step++) {
            engine.step();
            if (simulation().tick() % 9 == 0) {
                simulation().despawn(game.all(Hero.class)[0]);
            }
        }
    }
}
