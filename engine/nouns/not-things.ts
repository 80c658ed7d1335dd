import { STOCK_DIRECTIONS } from '../language/words';

/** Nouns that a tagger finds, and that nobody would make a thing of. All are singular. */

const setOf = (...lists: string[]): ReadonlySet<string> => new Set(lists.join(' ').split(/\s+/));

const POSITIONS = `left right top bottom side end edge middle centre center front back rear corner foot head heart base
  crown brink rim tip half part rest length width height depth breadth distance direction level angle surface inside
  outside interior exterior way route course here there home place spot area space point position vicinity midst
  beyond overhead underfoot ahead upstairs downstairs limit bound boundary border extent reach far near horizon
  northward southward eastward westward port starboard fore aft`;
/** Every room has these, and its exits speak for themselves. */
const OF_ANY_ROOM = `room chamber wall floor ceiling ground air exit entrance entry doorway opening passage passageway
  corridor hallway world`;
const TIMES = `time day night morning afternoon evening dusk dawn noon midday midnight twilight sunset sunrise nightfall
  nighttime daytime today tonight tomorrow yesterday moment minute hour week month year decade century age season
  summer autumn winter date past future while era history turn`;
const SENSED = `smell scent odour odor stink stench reek aroma fragrance whiff tang taste sound noise silence hush quiet
  echo hum murmur roar whisper rumble buzz drone clatter din sight view glimpse look glow gleam glare glint glimmer
  shimmer shadow shade light dark gloom murk daylight sunlight moonlight starlight lamplight candlelight firelight sunshine
  heat warmth cold chill damp cool weather wind breeze draught draft gust colour color red green blue yellow white
  black grey gray brown shape form size outline pattern texture feel touch breath voice`;
const NOTIONS = `thing stuff kind sort type lot number amount couple pair dozen bit piece deal plenty copy version
  example matter fact idea thought mind memory dream hope fear dread doubt sense feeling mood reason purpose use need
  chance luck fate life death truth secret mystery trouble danger risk care help work job duty order rule law name
  word story news question answer problem choice effort attempt result effect change state style manner habit honour
  honor pride shame joy peace love hate anger grief sorrow comfort beauty glory power force strength speed weight
  value price cost interest business trade service welcome return start finish beginning neglect decay ruin repair
  disrepair disuse wear mess chaos clutter character nature spirit atmosphere hint trace promise threat plan design
  task goal progress success failure pleasure wonder surprise charm grace taste fashion advice other else none
  nothing something anything everything nobody somebody anybody everybody someone anyone everyone one self little mistake family tide
  inch yard mile metre meter pace step`;
const OWN_BODY = 'hand eye ear nose face finger thumb knee shoulder skin ankle waist elbow';

const NOT_THINGS = setOf(STOCK_DIRECTIONS.flat().join(' '), POSITIONS, OF_ANY_ROOM, TIMES, SENSED, NOTIONS, OWN_BODY);
/** In the plural these are things again. */
const THINGS_IF_SEVERAL = setOf('step ruin light');

const ABSTRACT_ENDING = /...(ness|ity|[ae]nc[ey]|ism|hood|ship|[ts]ion|ment|tude|dom)$/;
const CONCRETE_ANYWAY = setOf(`harness witness ambulance appliance spaceship airship steamship warship starship station
  mansion potion inscription partition decoration illustration contraption invitation carnation monument pavement
  instrument ornament garment document parchment equipment basement battlement embankment casement compartment
  ointment fragment advertisement escarpment filament implement pediment sediment television`);

/** What is named after “of” is the thing: a “row of beans”. */
export const GROUPINGS: ReadonlySet<string> = setOf(`row rank line pile heap stack bunch bundle cluster clump patch
  stretch expanse mass tangle layer coat sheet strip square fold set series collection assortment array cache flight
  range ring circle pool wisp scrap handful jumble maze sea forest`);

export function isThing(singular: string, isPlural: boolean): boolean {
  if (CONCRETE_ANYWAY.has(singular) || (isPlural && THINGS_IF_SEVERAL.has(singular))) return true;
  return !NOT_THINGS.has(singular) && !ABSTRACT_ENDING.test(singular);
}
