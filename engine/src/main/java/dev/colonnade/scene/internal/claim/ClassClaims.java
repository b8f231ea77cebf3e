package dev.colonnade.scene.internal.claim;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.scene.MaterialOverrides;
import dev.colonnade.scene.Pooled;
import dev.colonnade.scene.internal.content.Look;
import dev.colonnade.scene.internal.content.Looks;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/** The meshes that one entity class has claimed, by the value that they depend on, and its share of the pool. */
final class ClassClaims {
    final Class<?> entityClass;
    final Look look;

    /** The most sets that the pool may hold; zero if the class is not pooled. */
    final int poolSize;

    int pooled;

    private final Claims all;
    private final Map<@Nullable Record, Claim> byValue = new HashMap<>();

    /** Finds a row's claim without making its record. */
    private final Long2ObjectHashMap<Claim> byHash = new Long2ObjectHashMap<>();

    ClassClaims(Class<?> entityClass, Look look, Claims all) {
        this.entityClass = entityClass;
        this.look = look;
        this.all = all;
        poolSize = Looks.nearest(entityClass, type -> Optional.ofNullable(type.getAnnotation(Pooled.class)))
                .map(Pooled::size)
                .orElse(0);
        if (poolSize < 0) {
            throw new IllegalArgumentException(entityClass.getSimpleName() + " has the negative pool size " + poolSize);
        }
    }

    /** The claim of the entities that have no key, if there is one. */
    @Nullable
    Claim shared() {
        return byValue.get(null);
    }

    /** Starts loading the mesh for a value of the key, unless that has been done. {@code entity} may be none. */
    Claim claim(@Nullable Record value, long entity) {
        Claim claim = byValue.get(value);
        if (claim == null) {
            claim = all.start(this, value, entity);
            byValue.put(value, claim);
        }
        return claim;
    }

    /** The claim of one row: that of the node that it has adopted, or else the class's. */
    Claim claim(ChunkView chunk, int row, boolean mayAdopt, boolean keyed) {
        Claim ofNode = mayAdopt ? all.ofNode(chunk, row) : null;
        if (ofNode != null) {
            return ofNode;
        }
        return keyed ? claimByKey(chunk, row) : claim(null, chunk.entity(row));
    }

    private Claim claimByKey(ChunkView chunk, int row) {
        long hash = look.hashOf(chunk, row);
        Claim claim = byHash.get(hash);
        if (claim == null) {
            claim = claim(look.valueOf(chunk, row), chunk.entity(row));
            claim.hashes.addLong(hash);
            byHash.put(hash, claim);
        }
        return claim;
    }

    /** The claim of a row that has {@link MaterialOverrides}, and would otherwise have the plain one. */
    Claim overridden(Claim plain, ChunkView chunk, int row) {
        long hash = chunk.hash(MaterialOverrides.class, row);
        Claim claim = plain.variants.get(hash);
        if (claim == null) {
            claim = all.vary(plain, chunk.get(MaterialOverrides.class, row), chunk.entity(row));
            claim.hashes.addLong(hash);
            plain.variants.put(hash, claim);
        }
        return claim;
    }

    void remove(Claim claim) {
        if (claim.base != null) {
            claim.hashes.forEachOrderedLong(claim.base.variants::remove);
            return;
        }
        byValue.remove(claim.value);
        claim.hashes.forEachOrderedLong(byHash::remove);
    }
}
