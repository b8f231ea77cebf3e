# The game that `server` hosts and `arena --connect` joins. The server runs its rules, and no flow.
levels: [courtyard.yaml, vault.yaml]

player:
    characters:
        knight: /characters/knight.glb
        mage: /characters/mage.glb
    movement: { walkSpeed: 3.2, runSpeed: 6 }
    walkClipSpeed: 2
    runClipSpeed: 5.5
    emotes: { wave: wave }

combat: { playerMoves: [slash, frost], targetRange: 14 }
moves:
    slash: { label: Strike, damage: 25, range: 2.1, windUp: 0.2, cooldown: 0.55, knockBack: 2, animation: attack, sound: swing }
    frost:
        label: Frost bolt
        damage: 12
        stamina: 25
        windUp: 0.2
        cooldown: 0.6
        animation: cast
        sound: bolt
        projectile: { speed: 18, size: 0.25, color: { r: 0.3, g: 0.8, b: 1 }, trail: frostTrail, impact: frostBurst }
    cleave: { damage: 12, range: 2, windUp: 0.25, cooldown: 1.4, knockBack: 3, animation: attack, sound: swing }
    fireball:
        damage: 10
        windUp: 0.25
        cooldown: 2.2
        animation: cast
        sound: bolt
        projectile: { speed: 9, size: 0.3, color: { r: 1, g: 0.4, b: 0.1 }, trail: fireTrail, impact: fireBurst }

stats: { strength: 10 }
statRules:
    - { source: stat.strength >= 15, target: combat.damageDealt, type: add, value: 0.5 }
    - { source: env.weather == rain, target: movement.speed, type: multiply, value: 0.8 }

gearSlots:
    neck: { name: Neck }
items:
    amulet: { name: Sun amulet, description: Its wearer strikes harder., rarity: rare, color: '#f2b93b', slot: neck, bonuses: { strength: 5 } }
resources:
    gold: { name: Gold, color: '#f2c14e' }

story:
    quests:
        watch:
            title: The restless watch
            stages:
                - journal: The keeper wants one of the temple's guards laid to rest.
                  goals: [{ kind: defeat, model: warden, sameKind: true, label: Defeat a guard }]
                - journal: Tell the keeper.
                  goals: [{ kind: talk, model: keeper }]
            onComplete: { do: giveResource, name: gold, value: 10 }

dialogueTrees:
    keeper:
        speaker: Keeper
        nodes:
            greet:
                text: The temple's guards will not stay down.
                versions:
                    - { if: quest.watch == 1, text: Take an amulet before you face them. }
                    - { if: quest.watch > 1, text: You have my thanks. }
                choices:
                    - { text: I will fight one., if: quest.watch == 0, actions: { do: startQuest, name: watch } }
                    - { text: Farewell. }

scripts:
    toVault: { do: signal, name: travel, value: Vault }
    toCourtyard: { do: signal, name: travel, value: Courtyard }
    drink:
        - { do: heal, value: 50 }
        - { do: hideModel }
        - { do: wait, value: 20 }
        - { do: showModel }
    burn: { do: damage, value: 1000 }

audioPlan:
    sfx:
        swing: { url: /arena/sounds/swing.ogg, heardWithin: 20 }
        bolt: { url: /arena/sounds/bolt.ogg, heardWithin: 25 }
        hit: { url: /arena/sounds/hit.ogg, heardWithin: 25 }
