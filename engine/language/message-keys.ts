/**
 * Every key that Chord's `override message` accepts, as a prefix and the endings that follow it.
 * Many name a reply that no story can bring about; those have no text in the catalogue.
 * Only the compiler needs this list, so the player must not import it.
 */
const ENDINGS_BY_PREFIX: Readonly<Record<string, string>> = {
  about: `about-compact about-footer about-header acknowledgments contact copyright credits-header
    credits-list dedication description engine-info enjoy-game game-info game-info-simple license play-stats
    session-info special-thanks success technical-info website`,
  again: `nothing-to-repeat`,
  'asking-for': `not-visible`,
  burning: `burned cant-burn needs-tool no-tool tool-not-held wrong-tool`,
  buying: `already-have cant-afford`,
  consulting: `no-topic`,
  extinguishing: `not-light-source`,
  lighting: `needs-tool`,
  setting: `cant-set-that no-value not-a-setting`,
  'setting-course': `no-destination`,
  answering: `accepted answered answered-no answered-yes confused-by-answer gave-answer invalid-response
    needs-yes-or-no no-one-asked no-question noted rejected too-late unclear-answer`,
  asking: `already-told confused earned-trust explains must-do-first no-idea no-target no-topic not-actor
    not-visible not-yet remembers responds shrugs too-far unknown-topic`,
  attacking: `already-dead attack-ineffective attack-invulnerable attack-requires-weapon
    attack-wrong-weapon-type attacked attacked-with broke combat-already-dead combat-attack-hit
    combat-attack-hit-heavy combat-attack-hit-light combat-attack-killed combat-attack-knocked-out
    combat-attack-missed combat-cannot-attack combat-defend-blocked combat-defend-dodged combat-defend-parried
    combat-ended combat-health-badly-wounded combat-health-dead combat-health-healthy combat-health-near-death
    combat-health-unconscious combat-health-wounded combat-need-weapon combat-no-target combat-not-hostile
    combat-player-died combat-player-resurrected combat-special-blessed-weapon combat-special-sword-glows
    combat-special-sword-stops-glowing combat-started combat-target-unconscious debris-created defends destroyed
    dodges flees hit-blindly hit-target hit-with indestructible items-spilled kicked killed-blindly killed-target
    need-weapon-to-damage no-fighting no-target not-holding-weapon not-reachable not-visible passage-revealed
    peaceful-solution punched retaliates self shattered smashed struck struck-with target-broke target-damaged
    target-destroyed target-shattered unarmed-attack unnecessary-violence violence-not-the-answer wrong-weapon-type`,
  climbing: `already-there cant-go-that-way climb-nowhere climbed-down climbed-onto climbed-up need-equipment
    no-target not-climbable nothing-to-climb too-dangerous too-high too-slippery`,
  closing: `already-closed cant-reach closed no-target not-closable prevents-closing`,
  cutting: `cant-cut cut no-target no-tool not-cuttable tool-not-held wrong-tool`,
  digging: `cant-dig dug no-target no-tool not-diggable tool-not-held wrong-tool`,
  drinking: `already-consumed bitter container-closed drunk drunk-all drunk-from drunk-some empty-now
    from-container gulped healing magical-effects no-item not-drinkable not-reachable not-visible quaffed
    refreshing satisfying sipped some-remains still-thirsty strong sweet thirst-quenched`,
  dropping: `dropped dropped-in dropped-multi dropped-on no-target not-held nothing-to-drop still-worn`,
  eating: `already-consumed awful bland delicious devoured eaten eaten-all eaten-portion eaten-some filling
    is-drink munched nibbled no-item not-edible not-reachable not-visible poisonous satisfying still-hungry tasted
    tasty`,
  entering: `already-inside cant-enter container-closed entered entered-on no-target not-enterable not-here
    occupied too-full too-small`,
  examining: `brief-description cant-see container-closed container-contents container-empty container-open
    default-description default-description-self description examined examined-container examined-door
    examined-readable examined-self examined-supporter examined-switchable examined-wall examined-wearable
    no-description no-target not-visible nothing-special surface-contents worn-by-other worn-by-you`,
  exiting: `already-outside cant-exit container-closed exit-blocked exited exited-from must-stand-first
    not-in-that not-on-that nowhere-to-go`,
  giving: `accepts given gratefully-accepts inventory-full no-item no-recipient not-actor not-holding
    not-interested recipient-not-reachable recipient-not-visible refuses reluctantly-accepts self too-heavy`,
  going: `already-there arrived cant-go cant-go-through contents-list destination-not-found door-closed
    door-locked moved movement-blocked need-light no-direction no-exit no-exit-that-way no-exits not-in-room
    nowhere-to-go room-description too-dark went`,
  help: `first-time general help-footer help-movement help-objects help-special hints-available
    hints-disabled stuck-help topic unknown-topic`,
  hiding: `already-hidden behind cant-hide-there-behind cant-hide-there-inside cant-hide-there-on
    cant-hide-there-under inside nothing-to-hide on under`,
  inserting: `already-there container-closed inserted no-destination no-target not-container not-held
    not-insertable wont-fit`,
  inventory: `burden-heavy burden-light burden-overloaded carrying carrying-and-wearing carrying-count empty
    hands-empty holding-list inventory-empty inventory-header item-list nothing-at-all pockets-empty wearing
    wearing-count worn-list`,
  listening: `active-devices ambient-sounds container-sounds device-off device-running liquid-sounds
    listened-environment listened-to no-sound not-visible silence`,
  locking: `already-locked cant-reach key-not-held locked locked-with no-key no-target not-closed
    not-lockable wrong-key`,
  looking: `container-contents contents-list exits nothing-special room-dark room-description
    surface-contents you-see`,
  lowering: `already-down cant-lower-that lowered no-target`,
  opening: `already-open cant-reach its-empty locked no-target no-tool not-openable opened revealing
    tool-not-held wrong-tool`,
  pulling: `already-pulled cant-pull-that no-target not-reachable not-visible nothing-happens pulled worn`,
  pushing: `button-clicks button-pushed fixed-in-place no-target not-reachable not-visible pushed-direction
    pushed-nudged pushed-with-effort pushing-does-nothing reveals-passage switch-toggled too-heavy wearing-it
    wont-budge`,
  putting: `already-there cant-put-in-itself cant-put-on-itself container-closed no-destination no-room
    no-space no-target not-container not-held not-surface put-in put-on`,
  quitting: `achievements-earned final-score final-stats quit-and-saved quit-cancelled quit-confirm-query
    quit-confirmed quit-save-query quit-unsaved-query`,
  raising: `already-up cant-raise-that no-target raised`,
  reading: `cannot-read-now not-readable read-book read-book-page read-inscription read-sign read-text
    what-to-read`,
  removing: `already-have cant-reach container-closed no-source no-target not-in-container not-on-surface
    removed-from removed-from-surface`,
  restarting: `game-restarting new-game restart-confirm restart-requested restart-unsaved starting-over`,
  restoring: `available-saves choose-save confirm-restore corrupt-save game-loaded game-restored import-save
    incompatible-save no-saves no-saves-available quick-restore restore-details restore-failed restore-not-allowed
    restore-successful resuming-game save-imported save-not-found unsaved-progress welcome-back`,
  revealing: `not-hidden revealed`,
  saving: `auto-save confirm-overwrite game-saved game-saved-as invalid-save-name no-save-slots
    overwrite-save quick-save save-details save-exported save-failed save-in-progress save-not-allowed
    save-reminder save-slot save-successful saved-locally saved-to-cloud`,
  hunger: `crossed starved`,
  scoring: `no-scoring perfect-score promotion score-display score-simple score-with-rank`,
  searching: `container-closed container-contents empty-container found-concealed-here
    found-concealed-in-container found-concealed-on-supporter found-items not-reachable not-visible nothing-special
    searched-location searched-object supporter-contents`,
  showing: `no-item no-viewer not-actor not-carrying self shown viewer-examines viewer-impressed viewer-nods
    viewer-not-visible viewer-recognizes viewer-too-far viewer-unimpressed wearing-shown`,
  sleeping: `already-well-rested brief-nap cant-sleep-here deep-sleep disturbed-sleep dozed-off fell-asleep
    nightmares peaceful-sleep slept slept-fitfully too-dangerous-to-sleep woke-refreshed`,
  smelling: `burning-scent container-food-scent drink-scent food-nearby food-scent fresh-scent musty-scent
    no-particular-scent no-scent not-visible room-scents smelled smelled-environment smoke-detected too-far`,
  'switching-off': `already-off device-stops door-closes light-off light-off-still-lit no-target not-reachable
    not-switchable not-visible silence-falls switched-off was-temporary with-sound`,
  'switching-on': `already-on device-humming door-opens illuminates-darkness light-on no-power no-target
    not-reachable not-switchable not-visible switched-on temporary-activation with-sound`,
  taking: `already-have cannot-take cant-take-room cant-take-self container-full fixed-in-place no-target
    nothing-to-take taken taken-from taken-multi too-heavy`,
  'taking-off': `cant-remove no-target not-wearing prevents-removal removed`,
  talking: `acknowledges casual-greeting first-meeting formal-greeting friendly-greeting greets-again
    greets-back has-topics no-response no-target not-actor not-available not-visible nothing-to-say remembers-you
    self talked too-far`,
  telling: `already-knew bored dismissive grateful ignores informed interested no-target no-topic not-actor
    not-interested not-visible told too-far very-interested`,
  throwing: `bounces-off breaks-against breaks-on-impact fragile-breaks hits-target lands-in lands-on
    misses-target no-exit no-item not-holding sails-through self target-angry target-catches target-ducks
    target-not-here target-not-visible thrown thrown-at thrown-direction thrown-down thrown-gently too-heavy`,
  touching: `device-vibrating feels-hard feels-hot feels-normal feels-smooth feels-soft feels-warm feels-wet
    immovable-object liquid-container no-target not-reachable not-visible patted poked prodded stroked touched
    touched-gently`,
  turning: `cant-turn-that crank-turned dial-adjusted dial-set dial-turned flow-changes key-needs-lock
    key-turned knob-clicks knob-toggled knob-turned mechanism-activated mechanism-grinds no-target not-reachable
    not-visible nothing-happens requires-more-turns rotated spun turned valve-closed valve-opened wearing-it
    wheel-turned`,
  undoing: `nothing-to-undo undo-failed undo-success undo-to-turn`,
  unlocking: `already-unlocked cant-reach key-not-held no-key no-target not-lockable still-locked unlocked
    unlocked-with wrong-key`,
  version: `version-compact version-full version-no-date`,
  waiting: `grows-restless nothing-happens patience-rewarded something-approaches time-passes time-runs-out
    waited waited-anxiously waited-briefly waited-for-event waited-in-vehicle waited-patiently`,
  wearing: `already-wearing cant-wear-that hands-full no-target not-held not-wearable worn`,
};

export const CHORD_MESSAGE_KEYS: ReadonlySet<string> = /* @__PURE__ */ listKeys();

function listKeys(): Set<string> {
  return new Set(
    Object.entries(ENDINGS_BY_PREFIX).flatMap(([prefix, endings]) =>
      endings.split(/\s+/).map((ending) => `${prefix}-${ending}`),
    ),
  );
}
