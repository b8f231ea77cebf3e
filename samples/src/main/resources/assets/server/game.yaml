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
    buses: { music: 0.6 }
    sfx:
        swing: { url: /arena/sounds/swing.ogg, heardWithin: 20 }
        bolt: { url: /arena/sounds/bolt.ogg, heardWithin: 25 }
        hit: { url: /arena/sounds/hit.ogg, heardWithin: 25 }
        courtyard: { url: /arena/sounds/courtyard.ogg, bus: music }
        vault: { url: /arena/sounds/vault.ogg, bus: music }

# The rest is the clients'. A slot gives its level's zone its widgets and its music.
flowSlots:
    - { id: courtyard, level: Courtyard, widgets: [hud], bgm: courtyard }
    - { id: vault, level: Vault, arriveAt: player, widgets: [hud], bgm: vault }

hotkeys:
    menu: { do: toggleWidget, name: menu }
    inventory: { do: toggleWidget, name: bag }
    journal: { do: toggleWidget, name: journal }

theme: { accent: '#f2b93b', panel: '#141826d8' }

widgets:
    - id: hud
      type: panel
      width: 100%
      height: 100%
      children:
          - type: panel
            anchor: topLeft
            offset: { x: 24, y: 24 }
            card: true
            padding: 12
            width: 280
            children:
                - type: bar
                  value: player.vitals.health.current
                  max: player.vitals.health.max
                  color: danger
                  text: Health {player.vitals.health.current}
                - { type: bar, value: player.vitals.stamina.current, max: player.vitals.stamina.max, color: info, height: 8 }
                - { type: label, text: 'Strength {stat.strength}   Gold {count.gold}', color: accent }
          - { id: goals, type: goal_tracker, anchor: topLeft, offset: { x: 24, y: 140 }, width: 280 }
          - type: panel
            anchor: bottomLeft
            offset: { x: 24, y: 24 }
            direction: row
            card: true
            padding: 8
            gap: 16
            visibleWhen: not player.hold.reasons
            children:
                - { type: prompt, action: attack, text: '{player.fight.moveLabel:translated}' }
                - { type: prompt, action: nextMove, text: Switch }
                - { type: prompt, action: inventory, text: Bag }
                - { type: prompt, action: journal, text: Journal }
          - { type: prompt, anchor: bottom, offset: { y: 120 } }
          - type: panel
            anchor: top
            offset: { y: 150 }
            card: true
            visibleWhen: player.life.dead
            children:
                - { type: label, text: You have fallen, size: 40, bold: true, color: danger }
          - id: lost
            type: panel
            anchor: top
            offset: { y: 24 }
            card: true
            width: 520
            visibleWhen: connection.loss
            children:
                - { type: label, text: The connection is lost. Joining again…, bold: true, align: center, color: warning }
                - { type: label, text: '{connection.loss}', size: 16, align: center, color: muted }

    - id: menu
      type: panel
      modal: true
      card: true
      width: 340
      children:
          - { type: label, text: The game goes on, size: 24, bold: true, align: center, color: accent }
          - { type: button, text: Resume, onClick: { do: hideWidget, name: menu } }
          - { type: button, text: Settings, onClick: { do: showWidget, name: settings } }
          - { type: button, text: Quit, onClick: { do: quit } }

    - { id: settings, type: settings, modal: true }
    - { id: bag, type: inventory, text: Bag, columns: 4, modal: true }
    - { id: journal, type: quest_log, modal: true }
