text.maud-19b8d619: Maud
dialogue.maud.greet: "Un chevalier, à Chardonnet ! Vous tombez bien. Des loups ont attaqué notre troupeau cette nuit."
dialogue.maud.greet.choice1: "Quel est ce village ?"
dialogue.maud.greet.choice2: "Comment puis-je vous aider ?"
dialogue.maud.place: "Cinq toits, un moulin et la laine la plus douce au sud des montagnes."
dialogue.maud.plea: "Tom, notre berger, a été mordu. Quatre lunaires le guériraient. Elles poussent dans le pré du moulin."
dialogue.maud.plea.choice1: "Je vais les chercher."
dialogue.maud.plea.choice2: "Pas maintenant."
dialogue.maud.remind.version1: "Tom est de nouveau sur pied ! Aidez-le à sauver le troupeau."
dialogue.maud.remind: "Le pré est à l’ouest, et Tom à l’est."
dialogue.thanks.praise: "Tous les moutons sont rentrés ! Chardonnet ne l’oubliera pas."
dialogue.thanks.reward: "Il fait froid en montagne, et vous voilà vêtu de fer-blanc. Regardez dans le coffre, devant la mairie."
dialogue.thanks.again: "Faites-en bon usage, et revenez pour la tonte."
text.tom-459235f3: Tom
dialogue.tom.groan.version1: "Aïe, ma jambe ! C’est Maud qui vous envoie ?"
dialogue.tom.groan: "Aïe, ma jambe ! Maud saurait quoi faire."
dialogue.tom.groan.choice1: "Voici vos lunaires."
dialogue.tom.groan.choice2: "Tenez bon."
dialogue.tom.mended: "Ça va déjà mieux. Mais écoutez : les loups sont revenus, et mes moutons sont encore dehors !"
dialogue.tom.orders: "Occupez-vous des loups, puis menez le troupeau à l’enclos."
dialogue.shepherd.advice.version1: "Les loups d’abord ! Ils sont au fond du pâturage."
dialogue.shepherd.advice.version2: "Un, deux, trois. Vous feriez un bon berger !"
dialogue.shepherd.advice: "Placez-vous derrière un mouton et poussez-le vers l’entrée."
text.bess-935b4cd2: Bess
dialogue.bess.offer: "Des pommes, tout juste cueillies !"
dialogue.bess.offer.choice1: "J’en prends une pour 2 pièces."
dialogue.bess.offer.choice2: "Je vous vends ce croc pour 10 pièces."
dialogue.bess.offer.choice3: "Au revoir."
text.pip-77c75670: Pip
dialogue.pip.first: "C’est une vraie épée ?"
dialogue.pip.later: "Quand je serai grand, je serai chevalier. Ou mouton."
text.menu-dd3795ad: Menu
text.strike-0a6b22f6: Frapper
text.bite-81e6391e: morsure
achievements.shepherd: "Bon berger"
achievements.shepherd.description: "Ramenez tout le troupeau."
achievements.botanist: Botaniste
achievements.botanist.description: "Cueillez cinq lunaires."
text.take-97efc145: Prendre
text.open-04422c9a: Ouvrir
text.inventory-33dcc895: Inventaire
text.gear-ab76fca5: "Équipement"
text.loot-060076c9: Butin
play.useWord: Utiliser
text.equip-33b2ecb4: "Équiper"
text.move-4f0c9846: "Déplacer"
text.drop-d027aa1c: Jeter
text.drop-all-d71988cd: "Tout jeter"
text.cancel-51bac044: Annuler
text.choose-a-slot-d316f8c1: "Choisissez une case"
text.empty-socket-dbd6b0ce: "Châsse vide"
text.take-all-ce056551: "Tout prendre"
text.close-d2c0aec0: Fermer
text.common-e2407567: Commun
text.uncommon-f743c481: "Peu commun"
text.rare-29843781: Rare
text.epic-b9fbff4f: "Épique"
text.legendary-bf0f7c63: "Légendaire"
text.that-is-unknown-33e7ef6b: "Objet inconnu"
text.that-cannot-be-done-ca14ff5b: "C’est impossible"
text.that-is-no-longer-4e285c5f: "Ce n’est plus là"
text.you-do-not-have-f7e410cf: "Vous n’en avez pas assez"
text.your-bag-is-full-27f158e3: "Votre sac est plein"
text.you-cannot-carry-more-53e0fbfd: "Vous ne pouvez pas en porter plus"
text.that-cannot-be-worn-f91d83ff: "Cela ne se porte pas"
text.that-cannot-be-used-a37e7ce8: "Cela ne s’utilise pas"
text.that-does-not-fit-cf720737: "Cela ne convient pas"
text.that-has-no-free-6570fe5d: "Aucune châsse n’est libre"
text.that-is-out-of-6aaa3f39: "C’est hors de portée"
text.you-cannot-do-that-ac683c7d: "Impossible pour le moment"
items.herb: Lunaire
items.herb.description: "Une fleur bleue qui referme les plaies."
items.apple: Pomme
items.apple.description: "Rend 25 points de santé."
items.fang: "Croc de loup"
items.fang.description: "Bess en donne un bon prix."
items.sword: "Vieille épée"
items.sword.description: "Elle a vu bien des routes."
text.strength-2fcf838e: Force
items.cloak: "Cape de Chardonnet"
items.cloak.description: "Tissée avec la laine du troupeau que vous avez sauvé."
text.warmth-8d18a2ed: Chaleur
text.health-max-d3b04a83: "Santé max."
resources.coins: "Pièces"
gearSlots.hand: Main
gearSlots.back: Dos
text.thistledown-b8b77641: Chardonnet
text.a-short-tale-made-24b2457f: "Un petit conte réalisé avec Colonnade"
text.play-febb7184: Jouer
text.load-85344b23: Charger
text.settings-1c33c293: "Réglages"
text.quit-e39878ab: Quitter
text.health-player-vitals-health-5f0ea14e: "Santé {player.vitals.health.current} / {player.vitals.health.max}"
text.warmth-stat-warmth-2e779794: "Chaleur {stat.warmth}"
text.bag-236f2ea1: Sac
text.journal-0e1aded1: Journal
text.hero-f1fcc1b8: "Héros"
text.chest-3a859cb3: Coffre
text.quests-9f325802: "Quêtes"
text.no-quests-1f73bb27: "Aucune quête"
text.completed-b809decd: "Terminée"
text.failed-9927a641: "Échouée"
text.strength-stat-strength-d243589e: "Force {stat.strength}"
text.paused-411d4bad: Pause
text.resume-676dd596: Reprendre
text.save-f55495e0: Sauvegarder
text.back-to-the-title-c22ed343: "Retour à l’écran titre"
text.the-end-984164ad: Fin
text.the-flock-is-safe-006b4fcd: "Le troupeau est sauf, et vous êtes au chaud."
quests.remedy: "Un remède pour Tom"
quests.remedy.1: "Des loups ont mordu Tom, le berger. Selon Maud, la lunaire le guérira."
quests.remedy.1.goal1: "Cueillir des lunaires près du moulin"
quests.remedy.2: "J’ai assez de lunaires. Tom est près de l’enclos, à l’est de la place."
quests.remedy.2.goal1: "Apporter les lunaires à Tom"
quests.flock: "Le troupeau dispersé"
quests.flock.1: "Les loups sont revenus au pâturage, et Tom n’est pas en état de se battre."
quests.flock.1.goal1: "Vaincre les loups"
quests.flock.2: "Les moutons fuient les étrangers : je dois les aborder par derrière."
quests.flock.2.goal1: "Mener les moutons à l’enclos"
quests.flock.3: "Le troupeau est à l’abri. Maud voudra le savoir."
quests.flock.3.goal1: "Retourner voir Maud"
quests.gift: "Paré pour la route"
quests.gift.1: "Le village m’a laissé un cadeau dans le coffre, devant la mairie."
quests.gift.1.goal1: "Ouvrir le coffre de la mairie"
quests.gift.1.goal2: "Mettre la cape"
quests.gift.2: "J’ai enfin chaud, et la route m’attend."
quests.gift.2.goal1: "Partir par la porte du sud"
text.title-2b36786b: titre
text.end-00fc33b1: fin
text.someone-is-waving-by-758c2045: "Quelqu’un vous fait signe près du puits"
text.look-for-tall-blue-bb1d7630: "Cherchez de grandes fleurs bleues"
play.talkWord: Parler
text.continue-ea954889: Continuer
notice.questComplete: "Quête terminée"
notice.questFailed: "Quête échouée"
text.saved-3822fc21: "Partie sauvegardée"
text.loaded-4c2b4211: "Partie chargée"
text.the-game-could-not-cf54fd99: "La partie n’a pas pu être sauvegardée"
text.the-saved-game-could-6543fdd7: "La sauvegarde n’a pas pu être chargée"
text.there-is-no-saved-57a00b54: "Il n’y a aucune sauvegarde"
text.achievement-unlocked-f86f6c75: "Succès débloqué"
text.the-profile-could-not-bda55286: "Le profil n’a pas pu être lu"
text.the-profile-could-not-2ecbf3d8: "Le profil n’a pas pu être enregistré"
text.the-profile-is-from-3122aadc: "Le profil vient d’une version plus récente : rien n’y sera enregistré"
text.starting-6de5c592: "Démarrage"
text.preloading-assets-12058d0b: "Préchargement des ressources"
text.reading-the-scene-6be7ebf4: "Lecture de la scène"
text.setting-up-cameras-and-685f00f9: "Réglage des caméras et des lumières"
text.handling-properties-26c3318a: "Lecture des propriétés"
text.placing-meshes-bf882a24: "Mise en place du décor"
text.spawning-entities-bc2b7948: "Création des entités"
text.could-not-be-loaded-782a42f9: "n’a pas pu être chargé"
text.shift-64ca1441: Maj
text.space-e8b3ee3e: Espace
text.erase-e7d856c6: Effacer
text.done-b01f4f95: "Terminé"
text.x-erases-lb-and-76925a3f: "X efface    LB et RB déplacent le curseur    B annule"
text.back-cdfc6e09: Retour
text.reset-915c9049: "Réinitialiser"
text.reset-page-d7f20636: "Réinitialiser la page"
text.put-this-page-back-243465b2: "Rétablir les valeurs par défaut de cette page ?"
text.lb-and-rb-change-db7feafd: "LB et RB changent de page"
text.some-saved-settings-could-561c1df9: "Certains réglages n’ont pas pu être lus"
text.some-settings-are-from-93a14866: "Certains réglages viennent d’une version plus récente : les changements ne sont pas enregistrés"
text.the-settings-could-not-aabd0900: "Les réglages n’ont pas pu être enregistrés"
text.language-2dad13e3: Langue
text.sound-394fec80: Son
text.master-volume-e12481c7: "Volume général"
text.music-0c930d4e: Musique
text.effects-87b60536: Effets
text.voice-263a773f: Voix
text.ambient-8cacdb54: Ambiance
text.graphics-39bfde0e: Graphismes
text.window-mode-cb661440: "Mode d’affichage"
text.windowed-1a0d3004: "Fenêtré"
text.borderless-424a6900: "Sans bordure"
text.full-screen-d93a12d7: "Plein écran"
text.vertical-sync-7ffb6653: "Synchronisation verticale"
text.shadows-9119dc60: Ombres
text.antialiasing-10095907: "Anticrénelage"
text.auto-c6888ac4: Auto
text.off-13f11ba3: Non
text.low-aac53e41: Minimum
text.full-404d7b9e: Maximum
text.interface-size-f8283624: "Taille de l’interface"
text.controls-039bee69: Commandes
text.look-sensitivity-cf047318: "Sensibilité de la vue"
text.invert-looking-up-and-fc9efbd2: "Inverser l’axe vertical"
text.keys-14bcebd2: Touches
text.keyboard-and-mouse-be99f42f: "Clavier et souris"
text.gamepad-d0fa6b4c: Manette
text.enter-changes-a-binding-56a03889: "Entrée change une touche, et Suppr l’efface"
text.a-changes-a-binding-32d346bb: "A change un bouton, et X l’efface"
text.press-a-key-or-431d0873: "Appuyez sur une touche ou un bouton de la souris"
text.press-a-button-on-f515d625: "Appuyez sur un bouton de la manette"
text.to-leave-it-as-e3bf9a4c: "Pour ne rien changer, attendez ou appuyez sur Échap"
text.this-can-be-changed-8f54e672: "Cette touche peut être changée, mais pas effacée"
text.that-needs-a-key-85da6902: "Il faut une touche ou un bouton"
text.also-used-for-8929e88e: "sert aussi à"
text.move-forward-781db115: Avancer
text.move-back-9ad5083e: Reculer
text.move-left-8d7c2e61: "Aller à gauche"
text.move-right-cde1d679: "Aller à droite"
text.run-683be220: Courir
text.jump-0781a928: Sauter
text.crouch-87daf62e: "S’accroupir"
text.interact-d883c2bc: Interagir
text.attack-406c280d: Attaquer
text.next-move-28dd741f: "Attaque suivante"
text.cycle-target-99db1bc6: "Cible suivante"
text.switch-camera-1c5e884c: "Changer de caméra"
text.skip-cinematic-9fd1597c: "Passer la cinématique"
text.emote-1-4a4c6320: "Geste 1"
text.emote-2-d345329a: "Geste 2"
text.emote-3-a442020c: "Geste 3"
text.emote-4-3a2697af: "Geste 4"
text.enter-78b1ef6a: "Entrée"
text.esc-59b98cee: "Échap"
text.start-5eb87a8b: Start
text.tab-4bae05ec: Tab
text.ctrl-a210de44: Ctrl
text.right-shift-e0c8bf82: "Maj droite"
text.right-ctrl-1efac357: "Ctrl droite"
text.left-click-042326bc: "Clic gauche"
text.right-click-3ef469e3: "Clic droit"
text.middle-click-02b14ad3: "Clic du milieu"
text.left-stick-60950c9b: "Stick G ↔"
text.left-stick-17923c0d: "Stick G ↕"
text.d-pad-a4f3db94: "Croix ↑"
text.d-pad-4afdbab8: "Croix ↓"
text.d-pad-d3f4eb02: "Croix ←"
text.d-pad-3dfa8a2e: "Croix →"
text.that-is-still-locked-766e55ec: "C’est encore verrouillé"
