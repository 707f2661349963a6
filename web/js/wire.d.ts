// Written by `make types` from the TypedDicts of the Python side. Do not edit.

type SettingValue = number | boolean | string | null;

type Rules = Record<string, SettingValue>;

interface NumberSetting {
  name: string;
  mark: string;
  kind: "number";
  low: number;
  high: number;
  optional: boolean;
}

interface SwitchSetting {
  name: string;
  mark: string;
  kind: "switch";
}

interface ChoiceSetting {
  name: string;
  mark: string;
  kind: "choice";
  options: string[];
}

type Setting = NumberSetting | SwitchSetting | ChoiceSetting;

interface Greeting {
  token: string | null;
  changes?: boolean;
}

interface SocketCommand {
  version: number;
  command: string;
  type: "command";
  id?: number | null;
}

interface SocketReaction {
  type: "reaction";
  reaction: "hello" | "good_move" | "wow" | "oops" | "thanks" | "good_game";
}

interface SocketPing {
  type: "ping";
}

type ClientMessage = Greeting | SocketCommand | SocketReaction | SocketPing;

interface Message {
  key: string;
  params: Record<string, number | string | Message | any[]>;
}

/** `title` is that of whoever plays the seat, and `owner` that of the one whose seat it is. */
interface Player {
  name: string | null;
  title: Message;
  owner: Message;
  burgh: number;
  bot: string | null;
  own_bot: boolean;
  stand_in: boolean;
  open: boolean;
  wins: number;
  head_start: number;
  next_head_start: number;
}

interface Result {
  winners: number[];
  reason: string;
}

/** Why the game shows no sign of ending, and perhaps a preset whose games do end. */
interface Deadlock {
  why: Message;
  preset: string | null;
}

/** What is proposed, by which seat (0 for a host without one), and the seats that have agreed.

`version` is the one that made it. For `seconds`, a move with no alternative waits for it. */
interface Offer {
  what: string;
  by: number;
  agreed: number[];
  awaited: number[];
  bystanders: number[];
  preset: string | null;
  variant: Message | null;
  version: number;
  seconds: number;
}

/** How an offer that the caller made or agreed to ended, and at whose seat if anybody's. */
interface ClosedOffer {
  what: string;
  why: "accepted" | "declined" | "withdrawn" | "replaced" | "played_on" | "overtaken" | "seats" | "over";
  seat: number | null;
  version: number;
}

/** A label for each move, the command if there is no choice, and why a place is refused.

`house` lists the moves that house rules add, and for which the page has no picture.
`routine` is the only move worth making, which Keep rolling makes as if it were `forced`. */
interface Choices {
  labels: Record<string, Message>;
  forced: string | null;
  routine?: string;
  house?: string[];
  refusals?: Record<string, Message>;
}

/** With `stand_in`, a bot made the step in a person's place. */
interface LogEntry<G extends AnyGame = AnyGame> {
  seat: number;
  step: string;
  says: Message[];
  throw?: G["throw"];
  number: number;
  stand_in: boolean;
}

/** A table as the caller may see it. Fields that the manual does not list may change. */
interface View<G extends AnyGame = AnyGame> {
  game: string;
  rules: Rules;
  variant: Message;
  number: number;
  players: Player[];
  waiting: boolean;
  online: boolean;
  dice: "server" | "real";
  pace: string;
  keep_it_even: boolean;
  coach: boolean;
  commitment: string;
  entropy: string[];
  winner: number | null;
  result: Result | null;
  yours: number[];
  host: boolean;
  people: (string | null)[];
  position: string;
  seat: number;
  board: G["board"];
  tower_labels: Record<string, Message[]>;
  version: number;
  changed_at: number;
  rolling: boolean;
  moves: string[];
  ending: Message | null;
  deadlock: Deadlock | null;
  offer: Offer | null;
  notices: Message[];
  reminders: Message[];
  stuck: boolean;
  series: Message[];
  tally: number[] | null;
  steps: number;
  turn: boolean;
  can: string[];
  may_resign: number[];
  closed_offer: ClosedOffer | null;
  choices: (Choices & G["choices"]) | null;
  log: LogEntry<G>[];
  id: string;
}

interface ViewMessage<G extends AnyGame = AnyGame> {
  type: "view";
  view: View<G>;
}

/** The fields that steps can change. `log` holds only the new entries. */
interface ViewChanges<G extends AnyGame = AnyGame> {
  position: string;
  seat: number;
  board: G["board"];
  tower_labels: Record<string, Message[]>;
  version: number;
  changed_at: number;
  rolling: boolean;
  moves: string[];
  ending: Message | null;
  deadlock: Deadlock | null;
  offer: Offer | null;
  notices: Message[];
  reminders: Message[];
  stuck: boolean;
  series: Message[];
  tally: number[] | null;
  steps: number;
  turn: boolean;
  can: string[];
  may_resign: number[];
  closed_offer: ClosedOffer | null;
  choices: (Choices & G["choices"]) | null;
  log: LogEntry<G>[];
}

interface ChangesMessage<G extends AnyGame = AnyGame> {
  type: "changes";
  changes: ViewChanges<G>;
}

/** The answer to a command, with a whole `view` or else its `changes`. */
interface AnswerMessage<G extends AnyGame = AnyGame> {
  type: "answer";
  id: number | null;
  view?: View<G>;
  changes?: ViewChanges<G>;
}

interface ErrorMessage {
  detail: string;
  message: Message;
  reason: Message;
  type: "error";
  id: number | null;
  status: number;
}

interface PongMessage {
  type: "pong";
}

interface ReactionMessage {
  type: "reaction";
  seat: number;
  reaction: "hello" | "good_move" | "wow" | "oops" | "thanks" | "good_game";
}

interface PresenceMessage {
  type: "presence";
  seats: number[];
  spectators: number;
}

type ServerMessage<G extends AnyGame = AnyGame> = ViewMessage<G> | ChangesMessage<G> | AnswerMessage<G> | ErrorMessage | PongMessage | ReactionMessage | PresenceMessage;

interface DieData {
  text: string;
  value: number;
  face: number;
  colour: string;
  six: boolean;
}

/** `takes` holds the lowest and the highest die that could be built on it, dead ends aside.

If it is `blocked`, `freed_by` holds the lowest and the highest to swap for its top die. */
interface PlotData {
  place: string;
  dice: DieData[];
  finished: boolean;
  secured: boolean;
  takes: number[] | null;
  blocked: boolean;
  freed_by: number[] | null;
}

interface ThreeTowersBurgh {
  plots: PlotData[];
  run: number;
  complete: boolean;
}

/** `useful` says whether it would allow more than a pass or a dead end. */
interface KeepableDie {
  move: string;
  die: DieData;
  useful: boolean;
}

/** Under house rules, `thrown` counts the next roll's dice, and one of `keepable` is kept. */
interface ThreeTowersBoard {
  burghs: ThreeTowersBurgh[];
  hand: DieData | null;
  quarry: Record<string, number>;
  borrowed: boolean;
  last_chance: boolean;
  thrown?: number;
  keepable?: KeepableDie[];
}

/** `target` says whether an attack is aimed at it. */
interface TowerData {
  place: string;
  markers: number;
  target: boolean;
}

/** `army` is what a count would give, so it includes the markers still to place. */
interface TowersBurgh {
  towers: TowerData[];
  army: number;
  out: boolean;
}

interface TowersBoard {
  burghs: TowersBurgh[];
  phase: "setup" | "choose" | "reinforce" | "place" | "aim" | "attack" | "over";
  left: number;
  dice: number;
  defending: number;
  target: string | null;
}

/** At a roll, the dice that can come up. With a die, the plots as each move would leave them.

`risks` has the moves to confirm, and `routine` is a pass where all else is a dead end.
`freeing` is a swap that frees a blocked tower. */
interface ThreeTowersChoices {
  faces?: DieData[];
  previews?: Record<string, PlotData[]>;
  refusals?: Record<string, Message>;
  risks?: Record<string, "losing" | "dead_end">;
  routine?: string;
  freeing?: string;
}

/** The dice for each purpose, the mean gain and damage, and the chance of any damage. */
interface SplitOdds {
  reinforce: number;
  attack: number;
  gain: number;
  damage: number;
  hit: number;
}

/** Each phase has its own: likely outcomes by move, or ready layouts by name.

With `plain_odds`, a house rule may have changed the odds, and they are not to be shown. */
interface TowersChoices {
  splits?: Record<string, SplitOdds>;
  topples?: Record<string, number>;
  layouts?: Record<string, number[]>;
  refusals?: Record<string, Message>;
  plain_odds?: boolean;
}

interface ThreeTowersThrow {
  die: DieData;
  borrowed: boolean;
}

/** `kept` is how many of the markers gained the supply leaves room for. */
interface ReinforcingThrow {
  dice: number[];
  gains: number[];
  kept: number;
}

/** `lost` is the damage, less any that goes past the tower's last marker. */
interface AttackingThrow {
  dice: number[];
  defence: number[];
  sums: number[];
  damage: number;
  lost: number;
  target: string;
}

interface ThreeTowers {
  board: ThreeTowersBoard;
  choices: ThreeTowersChoices;
  throw: ThreeTowersThrow;
}

interface Towers {
  board: TowersBoard;
  choices: TowersChoices;
  throw: ReinforcingThrow | AttackingThrow;
}

type AnyGame = ThreeTowers | Towers;

interface HistoryFrame<G extends AnyGame = AnyGame> {
  position: string;
  seat: number;
  board: G["board"];
  tower_labels: Record<string, Message[]>;
  entry: LogEntry<G> | null;
}

/** Frame n is the position after n steps, with what led to it. */
interface HistoryPage<G extends AnyGame = AnyGame> {
  changed_at: number;
  steps: number;
  frames: HistoryFrame<G>[];
}

interface PlayedGame {
  number: number;
  players: Player[];
  ending: Message | null;
}

/** A table's earlier games, the latest first. */
interface EarlierGames {
  games: PlayedGame[];
}

/** Only the household's own seats show their `holder` and `person`. */
interface ListedPlayer {
  burgh: number;
  title: Message;
  holder: string | null;
  person: string | null;
}

/** A table in the list of games. `seen` is in milliseconds since 1970, as all times here are. */
interface Listing {
  id: string;
  game: string;
  variant: Message;
  players: ListedPlayer[];
  online: boolean;
  version: number;
  over: boolean;
  status: Message;
  seen: number;
}

/** One person's game. After an undo, one with a higher `version` takes its place. */
interface GameResult {
  game: string;
  at: number;
  version: number;
  won: boolean;
  feats: string[];
  rivals: string[];
}

/** `who` holds people's ids and other seats' kinds, sorted, and `steps` follows it. */
interface KeptHeadStart {
  game: string;
  who: string[];
  steps: number[];
  keepEven: boolean;
  changed: number;
}

interface HouseRuleData {
  name: string;
  title: Message;
  text: Message;
  whose: Message;
  built_in: boolean;
}

/** All that is needed to draw a position. */
interface Frame<G extends AnyGame = AnyGame> {
  position: string;
  seat: number;
  board: G["board"];
  tower_labels: Record<string, Message[]>;
}

/** `changes` are the fewest settings that make it, and `differences` say each in words.

`house_rules` are all those on offer. `changes["house"]` names the chosen ones, with commas.

`file` is its variant file's text. `head_start` is each seat's, as asked for, and `start`
pictures it. */
interface Variant<G extends AnyGame = AnyGame> {
  game: string;
  rules: Rules;
  changes: Rules;
  differences: Record<string, Message>;
  preset: string | null;
  name: Message;
  file: string;
  cautions: Message[];
  settings: Setting[];
  house_rules: HouseRuleData[];
  head_start: number[];
  most_head_start: number;
  start: Frame<G>;
}

interface ListedGame<G extends AnyGame = AnyGame> {
  name: string;
  presets: Record<string, Rules>;
  standard: Variant<G>;
  feats: string[];
}

/** With `ready_kits`, the only kits are the presets', made beforehand and so without names. */
interface Lobby<G extends AnyGame = AnyGame> {
  games: ListedGame<G>[];
  bots: string[];
  paces: string[];
  name_length: number;
  languages: Record<string, string>;
  features: string[];
  ready_kits?: boolean;
}

interface ClauseData {
  mark: string;
  text: Message;
}

interface ToldStep<G extends AnyGame = AnyGame> {
  seat: number;
  step: string;
  says: Message[];
  throw?: G["throw"];
}

interface ThrowFrame<G extends AnyGame = AnyGame> {
  position: string;
  seat: number;
  board: G["board"];
  tower_labels: Record<string, Message[]>;
  entry: ToldStep<G> | null;
}

/** A rule's picture. It has its own `rules`, as an author's example keeps the standard ones. */
interface RuleExample<G extends AnyGame = AnyGame> {
  rules: Rules;
  before: Frame<G>;
  throws: ThrowFrame<G>[];
  after: Frame<G>;
  focus: string[];
  winner: number | null;
  story: Message[];
}

interface RuleData<G extends AnyGame = AnyGame> {
  name: string;
  title: Message;
  clauses: ClauseData[];
  example: RuleExample<G> | null;
  why_no_example: Message;
}

interface ChapterData<G extends AnyGame = AnyGame> {
  title: Message;
  rules: RuleData<G>[];
}

interface RulebookData<G extends AnyGame = AnyGame> {
  blurb: Message;
  credit: Message;
  marks: string[];
  house: HouseRuleData[];
  chapters: ChapterData<G>[];
}

interface TableView<G extends AnyGame = AnyGame> {
  game: string;
  rules: Rules;
  variant: Message;
  number: number;
  players: Player[];
  waiting: boolean;
  online: boolean;
  dice: "server" | "real";
  pace: string;
  keep_it_even: boolean;
  coach: boolean;
  commitment: string;
  entropy: string[];
  winner: number | null;
  result: Result | null;
  yours: number[];
  host: boolean;
  people: (string | null)[];
  position: string;
  seat: number;
  board: G["board"];
  tower_labels: Record<string, Message[]>;
  version: number;
  changed_at: number;
  rolling: boolean;
  moves: string[];
  ending: Message | null;
  deadlock: Deadlock | null;
  offer: Offer | null;
  notices: Message[];
  reminders: Message[];
  stuck: boolean;
  series: Message[];
  tally: number[] | null;
  steps: number;
  turn: boolean;
  can: string[];
  may_resign: number[];
  closed_offer: ClosedOffer | null;
  choices: (Choices & G["choices"]) | null;
  log: LogEntry<G>[];
}

interface LessonChapter {
  name: string;
  title: Message;
  picture: string;
}

/** `progress` goes from 0 to 1. The page shows the view for a moment, then sends any `rival`.

`wanted` is the learner's next command, or only its verb where the places are theirs to choose. */
interface LessonMoment<G extends AnyGame = AnyGame> {
  view: TableView<G>;
  guide: Message;
  progress: number;
  rival: string | null;
  wanted: string | null;
  chapter: string;
  chapters: LessonChapter[];
}

interface CoachBasis {
  basis: "exact" | "solved" | "bounds" | "estimate";
  solvable: boolean;
  way_to_exact: Message | null;
}

/** A move or a roll, and the position that it leads to. */
interface CoachLine {
  chance: number;
  bounds: number[] | null;
  likely_error: number | null;
  position: string;
  label: Message;
}

/** With bounds, `chance` is only their middle. */
interface CoachFigure {
  chance: number;
  bounds: number[] | null;
  likely_error: number | null;
}

interface CoachMove {
  chance: number;
  bounds: number[] | null;
  likely_error: number | null;
  position: string;
  label: Message;
  move: string;
  why: Message;
}

interface CoachRoll {
  chance: number;
  bounds: number[] | null;
  likely_error: number | null;
  position: string;
  label: Message;
  odds: number;
}

/** The best move, with the rest of its series if it begins one. */
interface CoachAdvice {
  command: string;
  label: Message;
  why: Message;
}

interface CoachHint {
  basis: "exact" | "solved" | "bounds" | "estimate";
  solvable: boolean;
  way_to_exact: Message | null;
  position: string;
  seat: number;
  winner: number | null;
  seats: CoachFigure[];
  moves: CoachMove[];
  rolls: CoachRoll[];
  caveat: Message | null;
  advice: CoachAdvice | null;
  too_rough: boolean;
}

interface CoachMistake {
  step: number;
  seat: number;
  position: string;
  played: string;
  better: string;
  cost: number;
  likely_error: number | null;
  mark: string;
  played_label: Message;
  better_label: Message;
  why: Message;
}

interface StandIn {
  seat: number;
  from_step: number;
  to_step: number;
}

interface CoachReview {
  basis: "exact" | "solved" | "bounds" | "estimate";
  solvable: boolean;
  way_to_exact: Message | null;
  steps: number;
  result: Result | null;
  spread: number;
  seats: (Record<string, number>)[];
  mistakes: CoachMistake[];
  chances: number[][];
  likely_errors: ((number | null)[])[];
  gains: number[];
  too_rough: boolean;
  ledger_too_rough: boolean;
  stand_ins: StandIn[];
}

interface CoachChoice {
  value: string;
  label: Message;
  die: DieData | null;
}

interface CoachField {
  name: string;
  label: Message;
  value: string;
  choices: CoachChoice[];
}

interface CoachAnalysis<G extends AnyGame = AnyGame> {
  basis: "exact" | "solved" | "bounds" | "estimate";
  solvable: boolean;
  way_to_exact: Message | null;
  position: string;
  seat: number;
  winner: number | null;
  seats: CoachFigure[];
  moves: CoachMove[];
  rolls: CoachRoll[];
  caveat: Message | null;
  advice: CoachAdvice | null;
  too_rough: boolean;
  board: G["board"];
  tower_labels: Record<string, Message[]>;
  tools: CoachChoice[];
  fields: CoachField[];
}
