package dev.colonnade.world.terrain;

import dev.colonnade.world.internal.limit.TerrainLimits;
import java.util.List;

/** What a {@link Biome} holds. Programs cannot name it, so it may gain components. */
record BiomeValues(
        String id, String label, Landform landform, float amplitude, GroundCover ground, List<BiomeProp> props)
        implements Biome {
    BiomeValues {
        TerrainLimits.AMPLITUDE.check("amplitude", amplitude);
        props = List.copyOf(props);
    }

    @Override
    public Biome withId(String name) {
        return new BiomeValues(name, name, landform, amplitude, ground, props);
    }

    @Override
    public Biome withAmplitude(float metres) {
        return new BiomeValues(id, label, landform, metres, ground, props);
    }

    @Override
    public Biome withGround(GroundCover cover) {
        return new BiomeValues(id, label, landform, amplitude, cover, props);
    }

    @Override
    public Biome withProps(List<BiomeProp> scattered) {
        return new BiomeValues(id, label, landform, amplitude, ground, scattered);
    }

    @Override
    public Biome withLabel(String value) {
        return new BiomeValues(id, value, landform, amplitude, ground, props);
    }

    @Override
    public Biome withLandform(Landform value) {
        return new BiomeValues(id, label, value, amplitude, ground, props);
    }
}
