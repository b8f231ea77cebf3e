levels: [village/level.yaml]
inputBindings: village/controls.yaml

languages:
    source: { code: en, name: English }
    list:
        - { code: fr, name: Français, file: village/fr.yaml }
    texts: [Menu]

flowSlots:
    - { id: title, screenType: title, level: Village, widgets: [title], bgm: tune, backdrop: rooftops }
    - { id: village, label: Thistledown, level: Village, widgets: [hud], bgm: tune }
    - { id: end, screenType: end, level: Village, widgets: [end], bgm: tune, backdrop: farewell }

# The hero

player:
    model: characters/knight.glb
    movement: { walkSpeed: 3.2, runSpeed: 6, runStamina: 0 }
    walkClipSpeed: 2
    runClipSpeed: 5.5
    camera: { distance: 5, shoulder: { x: 0.8, y: 0.6 } }
    emotes: { wave: wave }

stats:
    strength: 5
    warmth: 2
statRules:
    - { source: stat.strength >= 8, target: combat.damageDealt, type: percent, value: 25 }
    - { source: stat.warmth >= 10, target: vitals.health.regen, type: add, value: 5 }

combat: { playerMoves: [slash] }
moves:
    slash: { label: Strike, damage: 20, range: 2.1, windUp: 0.2, cooldown: 0.55, knockBack: 3, animation: attack, sound: swing }
    bite: { damage: 8, range: 1.6, windUp: 0.3, cooldown: 1.5, animation: attack }

# Things to own

gearSlots:
    hand: { name: Hand, lineId: gearSlots.hand }
    back: { name: Back, lineId: gearSlots.back }
items:
    herb: { name: Moonwort, description: A blue flower that closes wounds., icon: village/icons/herb.png, model: village/herb.glb, lineId: items.herb }
    apple: { name: Apple, description: Restores 25 health., icon: village/icons/apple.png, lineId: items.apple, onUse: { do: heal, value: 25 } }
    fang: { name: Wolf's fang, description: Bess pays well for these., icon: village/icons/fang.png, rarity: uncommon, lineId: items.fang }
    sword: { name: Old sword, description: It has seen many roads., icon: village/icons/sword.png, slot: hand, lineId: items.sword, bonuses: { strength: 3 } }
    cloak:
        name: Thistledown cloak
        description: Woven from the wool of the flock that you saved.
        icon: village/icons/cloak.png
        rarity: rare
        slot: back
        lineId: items.cloak
        bonuses: { warmth: 8, vitals.health.max: 50 }
resources:
    coins: { name: Coins, icon: village/icons/coins.png, color: '#f2c14e', lineId: resources.coins }
lootTables:
    wolfLoot: [fang, { name: coins, count: [2, 5] }]
inventory: { bagSize: 16, contents: { apple: 1, coins: 3 }, wears: [sword] }

# The story

story:
    variables:
        tomHealed: {}
        thanked: {}
        met: { scope: object }

    quests:
        remedy:
            title: A remedy for Tom
            lineId: quests.remedy
            stages:
                - journal: Wolves have bitten Tom, the shepherd. Maud says that moonwort will mend him.
                  lineId: quests.remedy.1
                  goals:
                      - { kind: collect, item: herb, count: 4, label: Pick moonwort near the mill, lineId: quests.remedy.1.goal1 }
                - journal: I have enough moonwort. Tom is by the pen, east of the square.
                  lineId: quests.remedy.2
                  goals:
                      - { kind: value, if: tomHealed, label: Bring the moonwort to Tom, lineId: quests.remedy.2.goal1 }
        flock:
            title: The scattered flock
            lineId: quests.flock
            stages:
                - journal: The wolves are back in the pasture, and Tom is in no state to fight.
                  lineId: quests.flock.1
                  goals:
                      - { kind: defeat, group: pack, count: 2, label: Defeat the wolves, lineId: quests.flock.1.goal1 }
                - journal: Sheep run from strangers, so I must come at them from behind.
                  lineId: quests.flock.2
                  goals:
                      - { kind: herd, group: flock, area: pen, count: 3, label: Herd the sheep into the pen, lineId: quests.flock.2.goal1 }
                - journal: The flock is safe. Maud will want to know.
                  lineId: quests.flock.3
                  goals:
                      - { kind: talk, model: maud, label: Return to Maud, lineId: quests.flock.3.goal1 }
            onComplete:
                - { do: turnOn, name: chest }
                - { do: startQuest, name: gift }
        gift:
            title: Dressed for the road
            lineId: quests.gift
            stages:
                - journal: The village has left me a gift in the chest by the hall.
                  lineId: quests.gift.1
                  goals:
                      - { kind: collect, item: cloak, label: Open the chest by the hall, lineId: quests.gift.1.goal1 }
                      - { kind: value, if: equipped.cloak, label: Put on the cloak, lineId: quests.gift.1.goal2 }
                - journal: I am warm at last, and the road is waiting.
                  lineId: quests.gift.2
                  goals:
                      - { kind: reach, area: road, label: Leave by the south gate, lineId: quests.gift.2.goal1 }
            onComplete:
                - { do: teleport, name: farewell }
                - { do: playAnimation, name: wave, object: __player__ }
                - { do: next }

    beats:
        welcome:
            on: slot.entered
            slot: village
            actions:
                - { do: wait, value: 1 }
                - { do: notify, value: Someone is waving by the well }
        wolvesCome:
            on: dialogue.end
            dialogue: tom
            if: tomHealed
            once: true
            actions:
                - { do: startQuest, name: flock }
                - { do: turnOn, name: pack }
                - { do: playSound, name: howl }
                - { do: playShot, name: wolves }
        nearTheHerbs:
            on: area.enter
            area: meadow
            if: quest.remedy == 1
            once: true
            actions: { do: notify, value: Look for tall blue flowers }
        jingle: { on: item.added, cooldown: 0.5, actions: { do: playSound, name: pickup } }
        thud: { on: hit, actions: { do: playSound, name: hit } }

    pages:
        maud:
            - { says: maud, plays: wave }
            - { if: quest.remedy > 0, says: maud, plays: idle }
            - { if: quest.flock >= 3, says: thanks, plays: idle }
        tom:
            - { says: tom }
            - { if: tomHealed, says: shepherd }
            - { if: quest.flock >= 3, says: shepherd, plays: wave }
        sails:
            - { plays: turn }

achievements:
    shepherd: { title: Good shepherd, description: Bring the whole flock home., on: quest.completed, quest: flock, lineId: achievements.shepherd }
    botanist: { title: Botanist, description: Pick five moonworts., on: item.added, item: herb, count: 5, lineId: achievements.botanist }

dialogueTrees:
    maud:
        speaker: Maud
        portrait: village/icons/maud.png
        nodes:
            greet:
                if: status.remedy == unstarted
                else: remind
                text: A knight, in Thistledown! You come at a good time. Wolves fell on our flock last night.
                lineId: dialogue.maud.greet
                choices:
                    - { text: 'What is this place?', next: place, lineId: dialogue.maud.greet.choice1 }
                    - { text: 'How can I help?', next: plea, lineId: dialogue.maud.greet.choice2 }
            place: { text: 'Five roofs, one mill and the softest wool south of the mountains.', next: plea, lineId: dialogue.maud.place }
            plea:
                text: Tom, our shepherd, was bitten. Four moonworts would mend him. They grow in the meadow by the mill.
                lineId: dialogue.maud.plea
                choices:
                    - { text: I will fetch them., lineId: dialogue.maud.plea.choice1, actions: { do: startQuest, name: remedy }, end: true }
                    - { text: Not now., end: true, lineId: dialogue.maud.plea.choice2 }
            remind:
                text: The meadow is to the west, and Tom to the east.
                lineId: dialogue.maud.remind
                versions:
                    - { if: tomHealed, text: Tom is on his feet again! Now help him with the flock., lineId: dialogue.maud.remind.version1 }
                end: true
    thanks:
        speaker: Maud
        portrait: village/icons/maud.png
        nodes:
            praise:
                if: not thanked
                else: again
                text: Every sheep is home! Thistledown will not forget this.
                lineId: dialogue.thanks.praise
                actions: { do: set, name: thanked }
                next: reward
            reward: { text: 'The mountains are cold, and you are dressed in tin. Look in the chest by the hall.', end: true, lineId: dialogue.thanks.reward }
            again: { text: 'Wear it well, and come back at shearing time.', end: true, lineId: dialogue.thanks.again }
    tom:
        speaker: Tom
        portrait: village/icons/tom.png
        nodes:
            groan:
                text: Ow, my leg! Maud would know what to do.
                lineId: dialogue.tom.groan
                versions:
                    - { if: status.remedy == active, text: 'Ow, my leg! Did Maud send you?', lineId: dialogue.tom.groan.version1 }
                choices:
                    - text: Here is your moonwort.
                      lineId: dialogue.tom.groan.choice1
                      if: [quest.remedy == 2, item.herb >= 4]
                      actions:
                          - { do: takeItem, name: herb, value: 4 }
                          - { do: set, name: tomHealed }
                      next: mended
                    - { text: Hold on., end: true, lineId: dialogue.tom.groan.choice2 }
            mended: { text: 'That is better already. But listen: the wolves are back, and my sheep are still out!', next: orders, lineId: dialogue.tom.mended }
            orders: { text: 'Deal with the wolves, and then drive the flock into the pen.', end: true, lineId: dialogue.tom.orders }
    shepherd:
        speaker: Tom
        portrait: village/icons/tom.png
        nodes:
            advice:
                text: Get behind a sheep, and walk it towards the gate.
                lineId: dialogue.shepherd.advice
                versions:
                    - { if: quest.flock == 1, text: The wolves first! They are at the far end of the pasture., lineId: dialogue.shepherd.advice.version1 }
                    - { if: quest.flock >= 3, text: 'One, two, three. You would make a fine shepherd!', lineId: dialogue.shepherd.advice.version2 }
                end: true
    bess:
        speaker: Bess
        nodes:
            offer:
                text: Apples, fresh from the tree!
                lineId: dialogue.bess.offer
                choices:
                    - text: I will have one for 2 coins.
                      if: resource.coins >= 2
                      lineId: dialogue.bess.offer.choice1
                      actions: [{ do: takeResource, name: coins, value: 2 }, { do: giveItem, name: apple }]
                      next: offer
                    - text: Take this fang for 10 coins.
                      if: item.fang
                      lineId: dialogue.bess.offer.choice2
                      actions: [{ do: takeItem, name: fang }, { do: giveResource, name: coins, value: 10 }]
                      next: offer
                    - { text: Goodbye., end: true, lineId: dialogue.bess.offer.choice3 }
    pip:
        speaker: Pip
        nodes:
            first: { if: not met, else: later, text: 'Is that a real sword?', lineId: dialogue.pip.first, actions: { do: set, name: met }, end: true }
            later: { text: 'When I grow up, I will be a knight. Or a sheep.', end: true, lineId: dialogue.pip.later }

# Pictures and sounds

cinematics:
    shots:
        rooftops: { length: 20, from: { x: 7.5, y: 3.6, z: 6.5 }, to: { x: 5, y: 2.2, z: 6.5 }, lookAt: { x: -2, y: 2.6, z: -6 }, fov: 0.9 }
        wolves: { length: 2.5, from: { x: 19, y: 1.2, z: 9.5 }, lookAt: { x: 23, y: 0.7, z: 14 }, orbit: 0.4, fov: 0.7 }
        farewell: { length: 12, from: { x: -0.8, y: 1.3, z: 14 }, to: { x: 0.4, y: 1.6, z: 14.4 }, lookAt: { x: -1, y: 1.8, z: 4 }, fov: 0.85 }

audioPlan:
    buses: { music: 0.5 }
    sfx:
        tune: { url: village/sounds/village.ogg, bus: music }
        bleat: { url: village/sounds/bleat.ogg, heardWithin: 25 }
        howl: village/sounds/howl.ogg
        swing: { url: arena/sounds/swing.ogg, heardWithin: 20 }
        hit: arena/sounds/hit.ogg
        pickup: arena/sounds/pickup.ogg

# The screens

hotkeys:
    menu: { do: toggleWidget, name: pause }
    inventory: { do: toggleWidget, name: bag }
    journal: { do: toggleWidget, name: journal }
    hero: { do: toggleWidget, name: sheet }

theme: { accent: '#ffcf6b', panel: '#2a1f18f4', control: '#4d3a2b', track: '#1a120d', border: '#7a5c3e', muted: '#cdb99d' }

widgets:
    - &screen
      id: title
      type: panel
      modal: true
      closeOnCancel: false
      dim: false
      card: true
      anchor: right
      offset: { x: 64 }
      width: 400
      gap: 10
      children:
          - { type: label, text: Thistledown, size: 48, bold: true, align: center, color: accent }
          - { type: label, text: A short tale made with Colonnade, size: 16, align: center, color: muted }
          - { id: play, type: button, text: Play, onClick: { do: next } }
          - &load { type: button, text: Load, onClick: { do: load, name: quick } }
          - &settings { type: button, text: Settings, onClick: { do: showWidget, name: settings } }
          - &quit { type: button, text: Quit, onClick: { do: quit } }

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
            width: 320
            children:
                - &health
                  type: bar
                  value: player.vitals.health.current
                  max: player.vitals.health.max
                  color: danger
                  text: Health {player.vitals.health.current} / {player.vitals.health.max}
                - type: panel
                  direction: row
                  children:
                      - &warmth { type: label, text: 'Warmth {stat.warmth}', grow: true }
                      - { type: image, url: village/icons/coins.png, width: 24, height: 24 }
                      - { type: label, text: '{count.coins}', color: accent }
          - { id: goals, type: goal_tracker, anchor: topLeft, offset: { x: 24, y: 116 }, width: 320 }
          - type: panel
            anchor: bottomLeft
            offset: { x: 24, y: 24 }
            card: true
            padding: 8
            align: start
            children:
                - { type: prompt, action: inventory, text: Bag }
                - { type: prompt, action: journal, text: Journal }
                - { type: prompt, action: hero, text: Hero }
          - { type: prompt, anchor: bottom, offset: { y: 120 } }

    - { id: talk, type: dialogue, width: 820, lettersPerSecond: 90 }
    - { id: bag, type: inventory, text: Bag, columns: 4, modal: true }
    - { id: loot, type: loot, text: Chest, modal: true }
    - { id: journal, type: quest_log, label: Journal, modal: true }
    - id: sheet
      type: panel
      modal: true
      direction: row
      align: stretch
      children:
          - { type: gear }
          - type: panel
            card: true
            width: 400
            children:
                - { type: label, text: Hero, size: 26, bold: true }
                - *health
                - { type: label, text: 'Strength {stat.strength}' }
                - { <<: *warmth, grow: false }
                - &achievements
                  type: list
                  items: achievements
                  row:
                      type: panel
                      gap: 0
                      children:
                          - { type: label, text: '★ {item.title}', color: accent, visibleWhen: item.unlocked }
                          - { type: label, text: '☆ {item.title}', visibleWhen: not item.unlocked }
                          - { type: label, text: '{item.description}', size: 15, color: muted }

    - id: pause
      type: panel
      modal: true
      pause: true
      card: true
      width: 340
      children:
          - { type: label, text: Paused, size: 32, bold: true, align: center, color: accent }
          - { type: button, text: Resume, onClick: { do: hideWidget, name: pause } }
          - { type: button, text: Save, onClick: { do: save, name: quick } }
          - *load
          - *settings
          - &home { type: button, text: Back to the title, onClick: { do: goTo, name: title } }

    - { id: settings, type: settings, modal: true, pause: true }

    - <<: *screen
      id: end
      anchor: left
      children:
          - { type: label, text: The End, size: 48, bold: true, align: center, color: accent }
          - { type: label, text: 'The flock is safe, and you are warm.', size: 16, align: center, color: muted }
          - *achievements
          - *home
          - { <<: *quit, id: finish }
