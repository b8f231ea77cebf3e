package dev.colonnade.world.internal.weather.view;

import dev.colonnade.world.internal.view.Air;
import dev.colonnade.world.internal.view.Picture;
import dev.colonnade.world.internal.view.SubjectView;
import dev.colonnade.world.internal.weather.Measure;
import dev.colonnade.world.internal.weather.WeatherService;
import dev.colonnade.world.weather.Weather;

/** Tells the other views what the weather is at the camera. */
final class AirView implements SubjectView {
    private final WeatherService weather;

    AirView(Picture picture) {
        weather = (WeatherService) picture.simulation().service(Weather.class);
    }

    @Override
    public void draw(Picture picture) {
        Air air = picture.air();
        double x = picture.eye().x();
        double z = picture.eye().z();
        air.cloudCover = weather.cloudCoverAt(x, z);
        air.cloudGloom = weather.at(Measure.CLOUD_GLOOM, x, z);
        air.brightness = weather.at(Measure.BRIGHTNESS, x, z);
        air.windFactor = weather.at(Measure.WIND_FACTOR, x, z);
        air.fogDensity = weather.fogDensityAt(x, z);
        weather.fogColor(air.fogColor);
        air.rain = weather.rainAt(x, z);
        air.snowfall = weather.snowfallAt(x, z);
        air.wetness = weather.wetnessAt(x, z);
        air.snowCover = weather.snowCoverAt(x, z);
    }
}
