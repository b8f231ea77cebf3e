package dev.colonnade.world.internal.weather.view;

import dev.colonnade.world.internal.view.Layer;
import dev.colonnade.world.internal.view.Picture;

/** All the weather's views. */
public final class WeatherViews {
    private WeatherViews() {}

    public static void addTo(Picture picture) {
        picture.add(Layer.WEATHER, AirView::new);
        picture.add(Layer.WEATHER, BoltView::new);
        picture.add(Layer.PRECIPITATION, _ -> new FallView(FallView.Kind.RAIN));
        picture.add(Layer.PRECIPITATION, _ -> new FallView(FallView.Kind.SNOW));
    }
}
