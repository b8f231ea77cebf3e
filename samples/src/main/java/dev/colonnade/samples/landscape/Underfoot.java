package dev.colonnade.samples.landscape;

import dev.colonnade.gameplay.ground.Landscape;
import dev.colonnade.world.terrain.GroundKind;
import dev.colonnade.world.terrain.Terrain;
import dev.colonnade.world.water.Water;

/** Tells the gameplay kit what the hero walks on and swims in. */
record Underfoot(Terrain terrain, Water water) implements Landscape {
    @Override
    public double heightAt(double x, double z) {
        return terrain.heightAt(x, z);
    }

    @Override
    public String biomeAt(double x, double z) {
        GroundKind ground = terrain.groundAt(x, z);
        return ground == null ? "" : ground.name();
    }

    @Override
    public double waterAt(double x, double z) {
        return water.surfaceAt(x, z);
    }
}
