package dev.colonnade.asset;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;

/** The resources of a class loader under a prefix. */
record ClasspathRoot(ClassLoader loader, String prefix) implements Root {
    @Override
    public boolean holds(String path) {
        URL url = loader.getResource(resourceName(path));
        return url != null
                && folderOf(url, path).map(folder -> folder.holds(path)).orElse(true);
    }

    /** A class loader lists nothing, so this looks into the folders and jars in which it finds the prefix. */
    @Override
    public Optional<String> respell(String path) {
        List<URL> places = loader.resources(resourceName("")).collect(Collectors.toCollection(ArrayList::new));
        if (places.isEmpty() || prefix.isEmpty()) {
            // A jar has no entry for its top, and need not have any for its folders.
            loader.resources(JarFile.MANIFEST_NAME)
                    .filter(url -> url.getProtocol().equals("jar"))
                    .forEach(places::add);
        }
        return places.stream().flatMap(place -> respellIn(place, path).stream()).findFirst();
    }

    /** A jar does not change under a running program. */
    @Override
    public Object stamp(String path) {
        return Optional.ofNullable(loader.getResource(resourceName(path)))
                .flatMap(url -> folderOf(url, path))
                .map(folder -> folder.stamp(path))
                .orElse(this);
    }

    @Override
    public byte[] read(String path, int limitBytes) throws IOException {
        URL url = loader.getResource(resourceName(path));
        if (url == null) {
            throw new IOException("no such file");
        }
        try {
            return switch (url.getProtocol()) {
                // A folder on the classpath can hold links, so it gets the checks of any other folder.
                case "file" -> new FolderRoot(Path.of(new URI(base(url, path)))).read(path, limitBytes);
                // The JDK escapes characters beyond U+FFFF in a form that it cannot read back.
                case "jar" -> read(new URI(base(url, path) + escape(path)).toURL(), limitBytes);
                default -> read(url, limitBytes);
            };
        } catch (URISyntaxException e) {
            throw new IOException("its class loader gave the malformed URL " + url, e);
        }
    }

    private Optional<String> respellIn(URL place, String path) {
        try {
            if (place.getProtocol().equals("file")) {
                return new FolderRoot(Path.of(place.toURI())).respell(path);
            }
            if (!(place.openConnection() instanceof JarURLConnection connection)) {
                return Optional.empty();
            }
            connection.setUseCaches(false);
            String start = resourceName("");
            try (JarFile jar = connection.getJarFile()) {
                return jar.stream()
                        .map(ZipEntry::getName)
                        .filter(name -> name.startsWith(start) && name.equalsIgnoreCase(start + path))
                        .map(name -> name.substring(start.length()))
                        .findFirst();
            }
        } catch (IOException | URISyntaxException _) {
            return Optional.empty();
        }
    }

    /** This root as a folder, if the resource at {@code path} lies in one. */
    private static Optional<FolderRoot> folderOf(URL resource, String path) {
        try {
            return resource.getProtocol().equals("file")
                    ? Optional.of(new FolderRoot(Path.of(new URI(base(resource, path)))))
                    : Optional.empty();
        } catch (URISyntaxException _) {
            return Optional.empty();
        }
    }

    private static byte[] read(URL url, int limitBytes) throws IOException {
        URLConnection connection = url.openConnection();
        // A cached jar would stay open after its class loader is closed.
        connection.setUseCaches(false);
        try (InputStream in = connection.getInputStream()) {
            if (connection instanceof JarURLConnection jar && jar.getJarEntry().isDirectory()) {
                throw new IOException("is not a file");
            }
            return Root.readAll(in, connection.getContentLengthLong(), limitBytes);
        }
    }

    @Override
    public String describe(String path) {
        return "classpath:" + resourceName(path);
    }

    private String resourceName(String path) {
        return prefix.isEmpty() ? path : prefix + "/" + path;
    }

    /** The URL of this root, given that of the resource at {@code path}. */
    private static String base(URL resource, String path) {
        String url = resource.toString();
        int slash = url.length();
        for (int names = path.split("/", -1).length; names > 0; names--) {
            slash = url.lastIndexOf('/', slash - 1);
        }
        return url.substring(0, slash + 1);
    }

    private static String escape(String path) {
        return URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/");
    }

    @Override
    public String toString() {
        return "classpath:" + prefix;
    }
}
