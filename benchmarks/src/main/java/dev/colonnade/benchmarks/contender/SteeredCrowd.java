package dev.colonnade.benchmarks.contender;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Agents scattered at random, one to a square metre. Each heads its own way, keeps a metre from the others and faces where it
 * goes. All turn back every few seconds, so the density lasts.
 */
public interface SteeredCrowd extends AutoCloseable {
    float SPEED = 2;
    float ACCELERATION = 10;
    float TURN_RATE = 8;
    float DISTANCE = 1;
    float DT = 1f / 60;
    int STEPS_EACH_WAY = 120;

    /** Where an agent starts, and the far point that it seeks. */
    record Start(float x, float z, float goalX, float goalZ) {}

    static SteeredCrowd named(String side, int count) {
        return switch (side) {
            case "colonnade" -> new ColonnadeCrowd(count, 1);
            case "colonnadeAllCores" ->
                new ColonnadeCrowd(count, Runtime.getRuntime().availableProcessors());
            case "artemis" -> new ArtemisCrowd(count);
            case "dominion" -> new DominionCrowd(count);
            case "ashley" -> new AshleyCrowd(count);
            default -> throw new IllegalArgumentException("No crowd is named " + side);
        };
    }

    static List<Start> starts(int count) {
        SplittableRandom random = new SplittableRandom(1);
        float half = (float) Math.sqrt(count) / 2;
        return Stream.generate(() -> new Start(
                        random.nextFloat(-half, half),
                        random.nextFloat(-half, half),
                        (float) (1e5 * random.nextGaussian()),
                        (float) (1e5 * random.nextGaussian())))
                .limit(count)
                .toList();
    }

    void step();

    /** The X and Z of an agent's position, and the Y and W of its rotation. */
    float[] pose(int agent);

    @Override
    default void close() {}
}
