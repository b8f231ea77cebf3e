package dev.colonnade.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.asset.AssetException;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Vector3;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.steering.Roam;
import dev.colonnade.steering.Route;
import dev.colonnade.steering.Seek;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelAgentsTest extends LevelFixture {
    private static final String SCENE = "nodes: [{translation: [1, 0, 0], extras: {spawn: 'start'}}]";
    private static final WorldOrigin FAR = new WorldOrigin(2048, 0, 512);
    private static final String PLACES =
            "{seek: {point: {x: 1}}, route: {points: [{x: 2, z: 3}]}, roam: {home: {x: 4}}, position: {x: 5}}";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            agent: {speed: -1}          | 4:51 | 'speed' must be from 0 to 1000000, not -1
            roam: {maxPause: 2e6}       | 4:50 | 'maxPause' must be from 0 to 1000000, not 2e6
            separation: {distance: -.5} | 4:56 | 'distance' must be from 0 to 1000000, not -.5
            flow: {field: 32}           | 4:50 | 'field' must be from 0 to 31, not 32
            """)
    void aNumberThatWouldFailAStepFailsTheLoad(String config, String place, String cause) {
        assertThatThrownBy(() -> game.play(SCENE, "spawns: {start: {entity: Rover, config: { %s }}}".formatted(config)))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("level.yaml:" + place, cause);
    }

    @Test
    void aHomeThatTheFileGivesIsRoamedAround() {
        game.play(
                SCENE,
                "spawns: {start: {entity: Rover, config: {seek: {active: no}, flow: {active: no},"
                        + " roam: {home: {x: 6}, radius: 1}}}}");

        for (int step = 0; step < 480; step++) {
            engine.step();
        }

        assertThat(simulation().get(rover(), Position.class).x()).isBetween(4.9f, 7.1f);
    }

    @Test
    void aFilesPlacesAreAbsolute() {
        levels.beforeBuild(level -> level.simulation().setResource(FAR));

        game.play(SCENE, "spawns: {start: {entity: Rover, config: %s}}".formatted(PLACES));

        assertPlacesAreMeasuredFromFar();
    }

    @Test
    void aGroupsMembersKeepToItsPlacesAfterTheOriginHasMoved() {
        game.play(SCENE, "spawnGroups: {pack: {entity: Rover, config: %s}}".formatted(PLACES));
        simulation().setResource(FAR);

        engine.step();

        assertPlacesAreMeasuredFromFar();
    }

    @Test
    void aCarriedAgentKeepsItsAbsolutePlaces() {
        game.play(SCENE, "spawns: {start: {entity: Rover, config: %s}}".formatted(PLACES));
        game.defineWithHero("B", 2);
        levels.beforeBuild(level -> level.simulation().setResource(FAR));

        game.go(Transition.to("B").carry(rover()));

        assertPlacesAreMeasuredFromFar();
    }

    private void assertPlacesAreMeasuredFromFar() {
        assertThat(simulation().get(rover(), Position.class).x()).isBetween(-2043.1f, -2042.9f);
        assertThat(simulation().get(rover(), Seek.class).point()).isEqualTo(new Vector3(-2047, 0, -512));
        assertThat(simulation().get(rover(), Route.class).points()).containsExactly(new Vector3(-2046, 0, -509));
        assertThat(simulation().get(rover(), Roam.class).home()).isEqualTo(new Vector3(-2044, 0, -512));
    }

    private long rover() {
        return game.all(Playground.Rover.class)[0];
    }
}
