package example.libgdx;

import com.badlogic.gdx.Game;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;

/** Opens libGDX's window, with the game as its one screen. */
public final class GalleryApplication extends Game {
    static void main() {
        var config = new Lwjgl3ApplicationConfiguration();
        config.setTitle("Colonnade in libGDX: A, D and Space");
        config.disableAudio(true);
        new Lwjgl3Application(new GalleryApplication(), config);
    }

    @Override
    public void create() {
        setScreen(new GalleryScreen());
    }

    @Override
    public void dispose() {
        super.dispose();
        getScreen().dispose();
    }
}
