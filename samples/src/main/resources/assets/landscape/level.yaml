name: Valley
physics: true

# North is -Z. The hero starts in a meadow, and faces the lake and the mountains.
terrain:
    seed: 11
    size: 512
    biome: meadow
    farmableProps:
        - { type: dead_tree, density: 0.0003, minGap: 20, health: 30, respawnSeconds: 120, yields: { wood: 3 } }
customBiomes:
    - { id: meadow, label: Meadow, basedOn: grassland, amplitude: 8 }
biomeRegions:
    - { id: woods, biome: forest, center: [-130, -10], radius: 105 }
    - { id: dunes, biome: desert, center: [215, 15], radius: 135, blend: 36 }
    - { id: barrens, biome: tundra, center: [200, -160], radius: 90, weather: snow }
    - { id: peaks, biome: mountain, center: [-80, -270], size: [500, 270], amplitude: 95 }
    - { id: strand, biome: beach, center: [0, 200], size: [700, 160], baseHeight: -1.5, blend: 40 }
    - { id: seabed, biome: beach, center: [0, 300], size: [800, 220], baseHeight: -10, blend: 50, props: [] }
clearings:
    - { center: [0, 30], radius: 1.5 }
perf: { plantSeasons: on }

water:
    sea: { level: -2 }
    lakes:
        mere: { center: { x: 0, z: -20 }, radius: 45, depth: 6 }

sky:
    time: 0.36
    dayMinutes: 12
    weather:
        cycle: { weights: { clear: 5, partly: 4, overcast: 1, rain: 2, storm: 1, fog: 1 } }
        sounds: { rain: rain, thunder: thunder }
sounds:
    rain: { url: sounds/rain.ogg, channel: ambient, loop: true }
    thunder: { url: sounds/thunder.ogg, channel: ambient }

objects:
    hero: { entity: PlayerCharacter, position: { x: 0, y: 0, z: 29 }, snapToTerrain: true }
