# Every key of the format, none with its default. Lower and upper limits are apart, so that each can vary alone.
name: Keep
class: siege
fixedStepDuration: 0.02
scene: { path: keep.glb, rightHanded: true }
config: { waves: 3 }
physics:
    gravity: { x: 1, y: -2, z: 3 }
preload: [ ../props.glb#a/../b, /horn.ogg ]
environment: { ibl: dusk.hdr, iblResolution: 64, strength: 2, skybox: dusk.png, skyboxSize: 300, rotation: 0.5 }
spawns:
    gate:
        entity: Guard
        id: tom
        displayName: Old Tom
        tags: [ awake ]
        materialOverrides: { Cloth: { color: { r: 1, g: 0, b: 0 }, emissive: { r: 0, g: 1, b: 0 }, metallic: 0.1, roughness: 0.2, alpha: 0.3 } }
        config: { health: 7 }
        debugCollider:
            color: { r: 1, g: 0, b: 0.5 }
            nodes: { Helmet: false }
entities:
    well: { entity: Well }
objects:
    bell:
        entity: Bell
        displayName: The bell
        tags: [ loud ]
        config: { weight: 7 }
        debugCollider: true
        node: Tower
        snapToTerrain: false
        position: { x: 1, y: 2, z: 3 }
cameras:
    orbit:
        type: arcRotate
        active: true
        attachControl: false
        fov: 0.6
        minZ: 0.2
        target: { x: 1, y: 2, z: 3 }
        alpha: 0.3
        beta: 0.7
        radius: 12
        lowerRadiusLimit: 4
        lowerBetaLimit: 0.2
        wheelPrecision: 20
    crane: { type: arcRotate, upperRadiusLimit: 8, upperBetaLimit: 0.9, maxZ: 90, orthoHeight: 6 }
    walker:
        type: universal
        position: { x: 4, y: 5, z: 6 }
        rotation: { x: 0.1, y: 0.2, z: 0.3 }
        speed: 0.25
    globe:
        type: geospatial
        planetRadius: 1000
        center: { x: 0, y: 1000, z: 0 }
        yaw: 0.4
        pitch: 0.5
        checkCollisions: true
        radiusMin: 5000
        pitchMin: 0.1
        yawMin: -1
    moon: { type: geospatial, planetRadius: 100, radiusMax: 150, pitchMax: 1.2, yawMax: 2 }
lights:
    torch:
        type: spot
        intensity: 4
        diffuse: { r: 1, g: 0.5, b: 0.25 }
        specular: { r: 0.5, g: 0.5, b: 0.5 }
        groundColor: { r: 0.25, g: 0, b: 0 }
        position: { x: 7, y: 8, z: 9 }
        direction: { x: 1, y: 1, z: -1 }
        angle: 0.5
        innerAngle: 0.25
        range: 15
        exponent: 6
        width: 2
        height: 3
echoAreas:
    crypt: { room: cave, size: { x: 4, y: 5, z: 6 }, node: Tower, position: { x: 1, y: 2, z: 3 }, snapToTerrain: true }
sounds:
    wind: { url: wind.ogg, channel: ambient, loop: true, autoplay: true, volume: 0.5 }
postProcessing:
    renderer: frameGraph
    exposure: 1.5
    bloom: { weight: 0.1, threshold: 0.2, scale: 0.3, kernel: 16 }
    ssao: { radius: 3, samples: 4, totalStrength: 0.5 }
    tonemap: { operator: reinhard }
    chromaticAberration: { amount: 2 }
    grain: { intensity: 5, animated: true }
    vignette: { weight: 2, stretch: 0.25, color: { r: 0.5, g: 0, b: 0 } }
    sharpen: { edge: 0.6, color: 0.7 }
    volumetric: { extinction: 0.2, scattering: 0.1 }
shadows: { mode: single, cascades: 2, distance: 25, mapSize: 512, soft: false, spotLights: 1 }
fog: { color: { r: 0.5, g: 0.5, b: 1 }, start: 0.0005, end: 9000 }
background: { r: 0, g: 0.25, b: 0 }
antialias: 2
clustering: { enabled: true, horizontalTiles: 8, verticalTiles: 4, depthSlices: 2, maxRange: 30 }
outlines:
    chosen: { color: { r: 0, g: 1, b: 0 }, thickness: 3, occlusionStrength: 0.5 }
characterLOD: { enabled: true, mid: 0, far: 9000, maxNear: 20 }
modelLOD: { enabled: false }
emitters:
    torch:
        preset: fire
        node: Sconce
        snapToTerrain: false
        position: { x: 1, y: 2, z: 3 }
        autoStart: false
        scale: 2
        rate: 30
        burst: 4
        burstInterval: 0.5
        duration: 8
        prewarm: true
        lifetime: [ 1, 2 ]
        area: { circle: 0.25 }
        direction: { x: 1, y: 1, z: 1 }
        spread: 0.5
        speed: 3
        gravity: { x: 0.5, y: -1, z: 0 }
        drag: 0.75
        spin: 1.5
        size: [ 0.25, 0.5 ]
        growth: [ 1, 3 ]
        color: { r: 1, g: 0.5, b: 0 }
        brightness: 4
        alpha: 0.5
        blend: alpha
        shape: ring
        stretch: 0.125
        layers: 6
    leaves: { rate: 1, lifetime: 2, texture: leaf.png, columns: 4, rows: 2, area: { sphere: 2 } }
spawnGroups:
    wolves:
        entity: Wolf
        displayName: Grey
        tags: [ wild ]
        config: { health: 7 }
        debugCollider: true
        count: 12
        node: Den
        snapToTerrain: false
        position: { x: 4, y: 0, z: 5 }
        area: { box: { x: 8, y: 1, z: 6 } }
        interval: 0.5
        maxConcurrent: 3
        respawn: true
        respawnDelay: 20
        autoStart: false
