package dev.colonnade.overlay;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.overlay.internal.font.Typeface;
import dev.colonnade.overlay.internal.font.Typefaces;
import java.util.List;
import java.util.stream.Stream;

/** The one kind of font. Layout and drawing know it by its typefaces. */
final class LoadedFont extends Typefaces implements Font {
    private static final int MAX_FILE_BYTES = 128 << 20;

    // Each is read when it is first asked for.

    static final class Sans {
        static final Font FONT = supplied("DejaVuSans.ttf");
    }

    static final class Bold {
        static final Font FONT = supplied("DejaVuSans-Bold.ttf");
    }

    static final class Mono {
        static final Font FONT = supplied("DejaVuSansMono.ttf");
    }

    private static Font supplied(String name) {
        return read(AssetRoots.classpath(Font.class.getClassLoader(), "net/sf/jasperreports/fonts/dejavu")
                .asset(name));
    }

    private LoadedFont(List<Typeface> faces) {
        super(faces);
    }

    static Font read(Asset file) {
        return new LoadedFont(List.of(Typeface.read(file.name(), file.read(MAX_FILE_BYTES))));
    }

    @Override
    public Font withFallback(Font other) {
        return new LoadedFont(Stream.concat(faces().stream(), ((LoadedFont) other).faces().stream())
                .toList());
    }
}
