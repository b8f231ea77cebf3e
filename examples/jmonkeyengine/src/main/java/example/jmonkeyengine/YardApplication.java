package example.jmonkeyengine;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.system.AppSettings;

/** Opens jMonkeyEngine's window, with its camera and lights, and attaches the game. */
public class YardApplication extends SimpleApplication {
    YardApplication(int width, int height) {
        super(new AppState[0]);
        settings = new AppSettings(true);
        settings.setTitle("Colonnade in jMonkeyEngine: A, D and Space");
        settings.setResolution(width, height);
        settings.setAudioRenderer(null);
        showSettings = false;
    }

    static void main() {
        new YardApplication(960, 720).start();
    }

    @Override
    public void simpleInitApp() {
        cam.setLocation(new Vector3f(0, 6, 13));
        cam.lookAt(new Vector3f(0, 2, 0), Vector3f.UNIT_Y);
        viewPort.setBackgroundColor(new ColorRGBA(0.02f, 0.02f, 0.02f, 1));
        rootNode.addLight(new AmbientLight(ColorRGBA.DarkGray));
        rootNode.addLight(new DirectionalLight(new Vector3f(-0.4f, -1, -0.5f).normalizeLocal()));
        stateManager.attach(new ColonnadeState(Yard::open, rootNode));
    }
}
