package dev.colonnade.scene.internal.claim;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.scene.MaterialOverrides;
import dev.colonnade.scene.internal.column.Presence;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The claim of each row of one chunk, and the column of mesh indices that a renderer gets for it. */
public final class ChunkClaims implements IntFunction<@Nullable Mesh> {
    private static final int HIDDEN = -1;

    private final int[] indices = new int[InstanceBlock.ROWS];
    private final MemorySegment indexColumn = MemorySegment.ofArray(indices).asReadOnly();

    /** One for each row, or a single one that all the rows share. */
    private final List<Claim> claims = new ArrayList<>();

    private @Nullable ClassClaims owner;
    private boolean isShared;
    private long indicesRevision;
    private int rows;
    private long keyVersion;
    private long presenceVersion;

    /** The last update that came across the chunk. */
    long seenIn;

    /** Catches up with the chunk, and returns whether its rows may now have different claims of their own. */
    boolean follow(ChunkView chunk, ClassClaims ofClass) {
        long newKeyVersion = ofClass.look.keyVersion(chunk);
        long newPresenceVersion = chunk.version(Presence.class);
        if (ofClass.equals(owner) && newKeyVersion == keyVersion && newPresenceVersion == presenceVersion) {
            return false;
        }
        release();
        owner = ofClass;
        keyVersion = newKeyVersion;
        presenceVersion = newPresenceVersion;
        boolean differs = rows != chunk.rows();
        rows = chunk.rows();
        boolean keyed = ofClass.look.isKeyedIn(chunk);
        boolean mayAdopt = chunk.has(AdoptedNode.class);
        boolean overridden = chunk.has(MaterialOverrides.class);
        isShared = !keyed && !mayAdopt && !overridden;
        if (isShared) {
            add(ofClass.claim(null, chunk.entity(0)), rows);
        } else {
            for (int row = 0; row < rows; row++) {
                Claim plain = ofClass.claim(chunk, row, mayAdopt, keyed);
                add(overridden ? ofClass.overridden(plain, chunk, row) : plain, 1);
            }
        }
        MemorySegment shown = chunk.block(Presence.class);
        for (int row = 0; row < rows; row++) {
            int index = shown.get(JAVA_BYTE, row) == 0 ? HIDDEN : at(row).index;
            differs |= index != indices[row];
            indices[row] = index;
        }
        indicesRevision += differs ? 1 : 0;
        return ofClass.look.isKeyed() || mayAdopt;
    }

    void release() {
        for (int i = 0; i < claims.size(); i++) {
            claims.get(i).entities -= isShared ? rows : 1;
        }
        claims.clear();

        owner = null;
    }

    /** The row's mesh, once it is loaded. */
    @Override
    public @Nullable Mesh apply(int row) {
        return at(row).await();
    }

    boolean isHeld() {
        return owner != null;
    }

    public Claim at(int row) {
        return claims.get(isShared ? 0 : row);
    }

    public boolean isShown(int row) {
        return indices[row] != HIDDEN;
    }

    /** Whether it is plain that no row has anything to draw just now. */
    public boolean isBlank() {
        return isShared && at(0).poll() == null;
    }

    /** It rises only when the column comes to differ. */
    public long indicesRevision() {
        return indicesRevision;
    }

    public MemorySegment indexColumn() {
        return indexColumn;
    }

    private void add(Claim claim, int entities) {
        claims.add(claim);

        claim.entities += entities;
    }
}
