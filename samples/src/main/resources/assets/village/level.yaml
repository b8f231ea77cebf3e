name: Village
scene: village.glb
physics: true

objects:
    hero: { entity: PlayerCharacter, position: { x: 0.4, y: 0, z: 13 } }

    maud:
        entity: Npc
        position: { x: 2, y: 0, z: 1 }
        config: { url: characters/mage.glb, team: 1, hitModes: [], rotation: { y: 2.9 }, talk: { tree: maud } }
    tom:
        entity: Npc
        position: { x: 11.5, y: 0, z: -1.2 }
        config: &villager { url: characters/villager.glb, team: 1, hitModes: [], rotation: { y: 2.3 }, talk: { tree: tom } }
    bess:
        entity: Npc
        position: { x: -4.6, y: 0, z: 0.3 }
        config: { <<: *villager, appearanceSeed: bess, tint: { r: 1, g: 0.62, b: 0.6 }, rotation: { y: 4 }, talk: { tree: bess } }
    pip:
        entity: Npc
        position: { x: -2.6, y: 0, z: -4 }
        config: { <<: *villager, appearanceSeed: pip, stature: { height: 1.25 }, tint: { r: 0.65, g: 0.85, b: 1 }, talk: { tree: pip } }

    herb1: &herb { entity: Pickup, position: { x: -15, y: 0, z: 5 }, config: { contents: { herb: 1 } } }
    herb2: { <<: *herb, position: { x: -19, y: 0, z: 3 } }
    herb3: { <<: *herb, position: { x: -18, y: 0, z: 8 } }
    herb4: { <<: *herb, position: { x: -22.5, y: 0, z: 6.5 } }
    herb5: { <<: *herb, position: { x: -21, y: 0, z: 12 } }
    chest:
        entity: Container
        position: { x: 2.6, y: 0, z: -7.4 }
        config: { url: village/chest.glb, startsOff: true, contents: { cloak: 1, coins: 20, apple: 2 } }
    sails: { entity: AnimatedProp, node: Hub, config: { url: village/sails.glb, solid: false } }

    meadow: { entity: Zone, position: { x: -19, y: 0, z: 6 }, config: { zoneTrigger: { radius: 7 } } }
    pen: { entity: Zone, position: { x: 18, y: 1, z: -12.5 }, config: { zoneTrigger: { size: { x: 9, y: 4, z: 6 }, who: anyone } } }
    road: { entity: Zone, position: { x: 0, y: 1, z: 19 }, config: { zoneTrigger: { radius: 2.5 } } }
    farewell: { entity: Zone, position: { x: 0.6, y: 0, z: 10 }, config: { rotation: { y: 3.3 } } }

spawnGroups:
    flock: { entity: Sheep, count: 3, position: { x: 18.5, y: 0, z: 4 }, area: { circle: 3 } }
    pack:
        entity: Wolf
        count: 2
        position: { x: 23, y: 0, z: 14 }
        area: { circle: 2 }
        autoStart: false
        config: { drops: { wolfLoot: 1 } }

emitters:
    smoke1: &smoke
        node: Chimney1
        rate: 2.5
        prewarm: true
        lifetime: [4, 5]
        speed: [0.5, 0.7]
        gravity: { x: 0.12, y: 0, z: 0 }
        shape: puff
        spin: 0.5
        size: [0.5, 0.7]
        growth: [1, 3]
        alpha: [0, 0.5, 0.25, 0]
    smoke2: { <<: *smoke, node: Chimney2 }
    smoke3: { <<: *smoke, node: Chimney3 }
    thistledown:
        position: { x: -6, y: 1.5, z: 4 }
        area: { box: { x: 40, y: 2.5, z: 24 } }
        rate: 18
        prewarm: true
        lifetime: [6, 8]
        direction: { x: 1, y: 0.2, z: 0 }
        spread: 0.6
        speed: [0.3, 0.6]
        size: [0.04, 0.08]
        brightness: 1.5
        alpha: [0, 1, 1, 0]

lights:
    sun: { type: directional, direction: { x: 0.6, y: -0.62, z: -0.5 }, diffuse: { r: 1, g: 0.87, b: 0.66 }, intensity: 1.3 }
    sky:
        type: hemispheric
        direction: { x: 0, y: 1, z: 0 }
        diffuse: { r: 0.62, g: 0.74, b: 1 }
        groundColor: { r: 0.55, g: 0.52, b: 0.35 }
        intensity: 0.62
environment: { skybox: /arena/sky.jpg }
shadows: { cascades: 2, distance: 45, mapSize: 1024 }
fog: { color: { r: 0.72, g: 0.78, b: 0.85 }, start: 30, end: 240 }
postProcessing:
    vignette: { weight: 0.6 }
