package dev.colonnade.samples.landscape;

import dev.colonnade.gameplay.ground.Landscape;
import dev.colonnade.world.terrain.GroundKind;
import dev.colonnade.world.terrain.Terrain;
import dev.colonnade.world.water.Water;
import java.util.Optional;

/** Tells the gameplay kit what the hero walks on and swims in. */
record Underfoot(Terrain terrain, Water water) implements Landscape {
    @Override
    public double heightAt(double x, double z) {
        return terrain.heightAt(x, z);
    }

    @Override
    public String biomeAt(double x, double z) {
        Optional<GroundKind> ground = terrain.groundAt(x, z);
        return ground.isPresent() ? ground.get().name() : "";
    }

    @Override
    public double waterAt(double x, double z) {
        return water.surfaceAt(x, z);
    }
}
