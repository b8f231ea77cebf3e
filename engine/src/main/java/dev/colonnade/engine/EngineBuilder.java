package dev.colonnade.engine;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.audio.AudioOptions;
import dev.colonnade.audio.AudioOutput;
import dev.colonnade.files.UserFolder;
import dev.colonnade.physics.PhysicsLimits;
import dev.colonnade.render.RenderException;
import dev.colonnade.render.WindowMode;
import dev.colonnade.render.internal.FrameRenderer;
import dev.colonnade.render.internal.RenderBackend;
import dev.colonnade.render.internal.RenderOptions;
import dev.colonnade.simulation.Migrations;
import dev.colonnade.simulation.SimulationBuilder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes an {@link Engine}. Every setting has a default that works. */
public final class EngineBuilder {
    private static final System.Logger LOG = System.getLogger(Engine.class.getName());
    private static final String ASSETS = "assets";

    private final SimulationBuilder simulation;
    private List<Display> displays = List.of(Display.values());
    private @Nullable FrameRenderer renderer;
    private @Nullable AssetRoots assets;
    private @Nullable Path userFolder;
    private Migrations migrations = Migrations.NONE;
    private PhysicsLimits physicsLimits = PhysicsLimits.DEFAULTS;
    private AudioOptions audio = AudioOptions.DEFAULTS;
    private String title = "Colonnade";
    private int width = 1280;
    private int height = 720;
    private WindowMode mode = WindowMode.WINDOWED;
    private boolean vsync = true;
    private boolean hiDpi = true;

    private boolean validate;
    private boolean watch;
    private boolean largeWorld;
    private double frameCap;

    EngineBuilder(SimulationBuilder simulation) {
        this.simulation = simulation;
    }

    /** Sets where to draw, and what to fall back to with a warning. The default is a window, then off screen, then nowhere. */
    public EngineBuilder display(Display first, Display... fallbacks) {
        displays = Stream.concat(Stream.of(first), Stream.of(fallbacks)).toList();
        return this;
    }

    /** Draws with this renderer, which the engine then owns, in place of opening one from the display and window settings. */
    EngineBuilder renderer(FrameRenderer own) {
        renderer = own;
        return this;
    }

    /** Sets where files come from. The default is {@code assets} in the working folder, and then on the class path. */
    public EngineBuilder assets(AssetRoots roots) {
        assets = roots;
        return this;
    }

    /** Sets where the player's saves and settings go. The default is the {@link UserFolder} of the simulation's name. */
    public EngineBuilder userFolder(Path folder) {
        userFolder = folder;
        return this;
    }

    /** Sets the version of the game's saves, and how older ones are brought up to it. */
    public EngineBuilder migrations(Migrations all) {
        migrations = all;
        return this;
    }

    /** Sets how much the physics of each simulation can hold. */
    public EngineBuilder physicsLimits(PhysicsLimits limits) {
        physicsLimits = limits;
        return this;
    }

    /** Turns sound on, with these channels. A game that names none loads no sound library. */
    public EngineBuilder audioChannels(String... names) {
        audio = audio.withChannels(names);
        return this;
    }

    /** How many sounds are mixed at once. The default is 64. */
    public EngineBuilder audioVoices(int count) {
        audio = audio.withVoices(count);
        return this;
    }

    /** The default is the speakers. */
    public EngineBuilder audioOutput(AudioOutput output) {
        audio = audio.withOutput(output);
        return this;
    }

    public EngineBuilder title(String text) {
        title = text;
        return this;
    }

    /** Sets the size of the window in its coordinates, or of an off-screen frame in pixels. The default is 1280x720. */
    public EngineBuilder size(int newWidth, int newHeight) {
        if (newWidth < 1 || newHeight < 1) {
            throw new IllegalArgumentException("A frame cannot be " + newWidth + "x" + newHeight);
        }
        width = newWidth;
        height = newHeight;
        return this;
    }

    public EngineBuilder mode(WindowMode windowMode) {
        mode = windowMode;
        return this;
    }

    /** Sets whether frames wait for the display's refresh, as they do by default. */
    public EngineBuilder vsync(boolean enabled) {
        vsync = enabled;
        return this;
    }

    /** Sets whether to draw every pixel of a dense display, which is the default. */
    public EngineBuilder hiDpi(boolean enabled) {
        hiDpi = enabled;
        return this;
    }

    /** Sets the first {@linkplain Engine#setFrameCap frame cap}. */
    public EngineBuilder frameCap(double framesPerSecond) {
        frameCap = FrameLoop.checkedFrameCap(framesPerSecond);
        return this;
    }

    /** Sets whether to check every graphics call, which is slow. */
    public EngineBuilder validate(boolean enabled) {
        validate = enabled;
        return this;
    }

    /**
     * Sets whether to reload levels and meshes when their files change, for development. A broken edit is logged and leaves the
     * game running. Reloads change the game at moments that do not repeat, so it is off by default.
     */
    public EngineBuilder watch(boolean enabled) {
        watch = enabled;
        return this;
    }

    /** Sets whether each simulation of the engine is a large world, whose origin follows the player. Off by default. */
    public EngineBuilder largeWorldRendering(boolean enabled) {
        largeWorld = enabled;
        return this;
    }

    /**
     * Opens an engine for the calling thread, which for a window must be the main thread. If that fails, nothing stays open.
     *
     * @throws RenderException if none of the displays can be had
     */
    public Engine open() {
        EngineSetup setup = new EngineSetup(
                simulation.copy(),
                assets == null ? defaultAssets() : assets,
                userFolder,
                migrations,
                new Equipment(largeWorld, physicsLimits),
                audio,
                watch);
        FrameRenderer opened = renderer == null ? openRenderer(setup) : renderer;
        try {
            Engine engine = new Engine(new EngineParts(setup, opened));
            engine.setFrameCap(frameCap);
            return engine;
        } catch (RuntimeException | Error e) {
            if (opened != null) {
                opened.close();
            }
            throw e;
        }
    }

    private @Nullable FrameRenderer openRenderer(EngineSetup setup) {
        RenderException refusal = null;
        for (Display display : displays) {
            try {
                FrameRenderer opened =
                        display == Display.NONE ? null : backend().open(optionsFor(display, setup));
                if (refusal != null) {
                    LOG.log(System.Logger.Level.WARNING, notice(display) + refusal.getMessage());
                }
                return opened;
            } catch (RenderException e) {
                refusal = e;
            }
        }
        throw Objects.requireNonNull(refusal);
    }

    private RenderOptions optionsFor(Display display, EngineSetup setup) {
        Path cache = setup.userFolder().resolve("pipelines.cache");
        return new RenderOptions(title, width, height, display == Display.WINDOW, validate, mode, vsync, hiDpi, cache);
    }

    private static String notice(Display fallback) {
        return switch (fallback) {
            case WINDOW -> "Opening a window. ";
            case OFF_SCREEN -> "Rendering off screen. ";
            case NONE -> "Running without rendering. ";
        };
    }

    private static RenderBackend backend() {
        return ServiceLoader.load(RenderBackend.class)
                .findFirst()
                .orElseThrow(() -> new RenderException(
                        "There is no renderer on the class path. Add the dependency colonnade-render-vulkan."));
    }

    private static AssetRoots defaultAssets() {
        AssetRoots packed = AssetRoots.classpath(Thread.currentThread().getContextClassLoader(), ASSETS);
        return Files.isDirectory(Path.of(ASSETS))
                ? AssetRoots.folder(Path.of(ASSETS)).and(packed)
                : packed;
    }
}
