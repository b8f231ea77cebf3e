package dev.colonnade.asset;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A place inside the asset roots, where a file may or may not be, or the content of a {@code data:} URI. */
public final class Asset {
    private final List<Root> roots;
    private final String path;
    private final @Nullable DataUri embedded;
    private final Consumer<Asset> beforeUse;

    /** For an embedded asset, {@code path} is that of the file that holds it. */
    Asset(List<Root> roots, String path, @Nullable DataUri embedded, Consumer<Asset> beforeUse) {
        this.beforeUse = beforeUse;
        this.roots = roots;
        this.path = path;
        this.embedded = embedded;
    }

    /** What messages call the asset: for a file in a folder, its path as the user would type it. */
    public String name() {
        String file = provider().orElse(roots.getFirst()).describe(path);
        return embedded == null ? file : file + " (data URI)";
    }

    /** What {@link AssetRoots#asset} finds this by: the path from the root with a slash before it, or the URI. */
    public String path() {
        return embedded == null ? "/" + path : embedded.uri();
    }

    /** The last name of the path, with its extension. */
    public String fileName() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** The file name's last extension in lower case, without the dot; empty if it has none. */
    public String extension() {
        int dot = path.lastIndexOf('.');
        return embedded == null && dot > path.lastIndexOf('/')
                ? path.substring(dot + 1).toLowerCase(Locale.ROOT)
                : "";
    }

    /**
     * The asset that a literal path written in this one refers to: beside this one, or from the root if the path starts
     * with a slash. Backslashes count as slashes.
     *
     * @throws AssetException if the path leaves the roots, or is a URL other than {@code data:}
     */
    public Asset resolve(String reference) {
        if (DataUri.matches(reference)) {
            return new Asset(roots, path, new DataUri(reference), beforeUse);
        }
        return new Asset(roots, AssetPaths.resolve(path, reference), null, beforeUse);
    }

    /** As {@link #resolve}, for formats whose references are URIs: {@code %20} is a space, and a plus stays a plus. */
    public Asset resolveUri(String uri) {
        return resolve(DataUri.matches(uri) ? uri : AssetPaths.unescape(uri));
    }

    /**
     * Whether there is something to read.
     *
     * @throws AssetException naming the right path, if there is a file only in another letter case
     */
    public boolean exists() {
        return embedded != null || find().isPresent();
    }

    /**
     * Reads the whole asset into a new array.
     *
     * @throws AssetException if it is missing or unreadable, is a link out of its root, or is larger than
     *     {@code limitBytes}, which is checked before memory is allocated
     */
    public byte[] read(int limitBytes) {
        try {
            if (embedded != null) {
                return embedded.decode(limitBytes);
            }
            return find().orElseThrow(() -> new IOException("no such file")).read(path, limitBytes);
        } catch (AccessDeniedException e) {
            throw new AssetException(name() + ": permission to read it was denied", e);
        } catch (IOException e) {
            throw new AssetException(name() + ": " + e.getMessage(), e);
        }
    }

    /** A value to compare with {@code equals}, which differs whenever the content may, or the file has come or gone. It reads no content. */
    public Object stamp() {
        return provider().map(root -> root.stamp(path));
    }

    private Optional<Root> find() {
        beforeUse.accept(this);
        Optional<Root> provider = provider();
        if (provider.isEmpty()) {
            for (Root root : roots) {
                Optional<String> stored = root.respell(path).filter(root::holds);
                if (stored.isPresent()) {
                    throw new AssetException(root.describe(path) + ": no such file, but there is '" + stored.get()
                            + "'. Letter case must match on every platform.");
                }
            }
        }
        return provider;
    }

    private Optional<Root> provider() {
        return roots.stream().filter(root -> root.holds(path)).findFirst();
    }

    @Override
    public String toString() {
        return name();
    }
}
