package dev.colonnade.world.internal.foliage.farm;

import dev.colonnade.world.internal.Noise;
import dev.colonnade.world.internal.foliage.scatter.Stand;
import dev.colonnade.world.terrain.BiomeProp;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;

/** A level's farmable plants, numbered from 0, and found by ID or by place. Immutable. */
public final class Crops {
    public static final int ABSENT = -1;
    static final Crops NONE = new Crops(List.of());

    private static final double CELL = 8;

    private final List<Stand> stands;

    private final int[] standOf;
    private final int[] firstOfStand;
    private final Chains byId;
    private final Chains byCell;
    private final double widest;

    /** A hash table of the crops, whose buckets the reader walks and checks. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Chains(int[] first, int[] next) {
        Chains(int count) {
            this(new int[2 * Integer.highestOneBit(count + 1)], new int[count]);
            Arrays.fill(first, ABSENT);
        }

        void add(long hash, int crop) {
            next[crop] = first(hash);
            first[(int) hash & (first.length - 1)] = crop;
        }

        int first(long hash) {
            return first[(int) hash & (first.length - 1)];
        }
    }

    public Crops(List<Stand> all) {
        stands = all.stream().filter(stand -> stand.species().farmable()).toList();

        standOf = new int[stands.stream().mapToInt(Stand::size).sum()];
        firstOfStand = new int[stands.size()];
        byId = new Chains(standOf.length);
        byCell = new Chains(standOf.length);
        widest = stands.stream()
                .mapToDouble(stand ->
                        stand.species().habit().radius() * stand.bed().prop().maxScale())
                .max()
                .orElse(0);
        int crop = 0;
        for (int number = 0; number < stands.size(); number++) {
            Stand stand = stands.get(number);
            firstOfStand[number] = crop;
            for (int plant = 0; plant < stand.size(); plant++, crop++) {
                standOf[crop] = number;
                byId.add(stand.id(plant), crop);
                byCell.add(cellAt(stand.x(plant), stand.z(plant)), crop);
            }
        }
    }

    /** The crop with an ID, or {@link #ABSENT}. */
    public int find(long id) {
        int crop = byId.first(id);
        while (crop != ABSENT && id(crop) != id) {
            crop = byId.next[crop];
        }
        return crop;
    }

    public Stand stand(int crop) {
        return stands.get(standOf[crop]);
    }

    /** Its number within its stand. */
    public int plant(int crop) {
        return crop - firstOfStand[standOf[crop]];
    }

    long id(int crop) {
        return stand(crop).id(plant(crop));
    }

    BiomeProp.Harvest rules(int crop) {
        return stand(crop).bed().prop().harvest().orElseThrow();
    }

    /** The largest radius of any. */
    double widest() {
        return widest;
    }

    /** Visits all whose feet are in a rectangle, and perhaps others, perhaps twice. */
    void visit(double minX, double minZ, double maxX, double maxZ, IntConsumer visitor) {
        double cells = ((maxX - minX) / CELL + 2) * ((maxZ - minZ) / CELL + 2);
        if (!(cells < standOf.length && Math.abs(minX) + Math.abs(minZ) < Integer.MAX_VALUE)) {
            for (int crop = 0; crop < standOf.length; crop++) {
                visitor.accept(crop);
            }
            return;
        }
        for (double z = Math.floor(minZ / CELL) * CELL; z <= maxZ; z += CELL) {
            for (double x = Math.floor(minX / CELL) * CELL; x <= maxX; x += CELL) {
                for (int crop = byCell.first(cellAt(x, z)); crop != ABSENT; crop = byCell.next[crop]) {
                    visitor.accept(crop);
                }
            }
        }
    }

    private static long cellAt(double x, double z) {
        return Noise.mix(Noise.mix(0, (long) Math.floor(x / CELL)), (long) Math.floor(z / CELL));
    }
}
