// What each game gives the table's page. `G` is the game's own types, from `wire.d.ts`.

/** How one plot or tower is marked while a player chooses. */
interface Mark {
  /** The move that a tap stands for. It makes the place glow. */
  label?: string;
  chosen?: boolean;
  /** Drawn instead of what is really there. */
  preview?: PlaceData;
  /** A few characters shown above it. */
  note?: string;
  /** Quick taps all count. */
  repeats?: boolean;
  /** The die that would go there. */
  ghost?: DieData;
  /** Markers put there but not yet confirmed. */
  added?: number;
}
type Marks = Record<string, Mark>;

/** A position with who is playing it. `entry` is the step that led to it. */
interface Scene<G extends AnyGame = AnyGame> extends Frame<G> {
  entry?: ToldStep<G> | null;
  rules: Rules;
  winner?: number | null;
  result?: TableView["result"];
  players: ScenePlayer[];
  /** The latest few steps, where they are known. */
  log?: ToldStep<G>[];
}

type ScenePlayer = NamedPlayer & Partial<Pick<Player, "bot" | "own_bot" | "head_start">>;

interface Controls {
  prompt: string;
  /** The controls make no sense without the prompt, so a notice follows it and does not replace it. */
  essential?: boolean;
  urgent?: boolean;
  actions: Child[];
  marks?: Marks;
  /** A tap on a place. Answers with the reason if it is refused. */
  pick?(place: string): Message | void;
}

/** The view of a player who is to act. */
interface ActingView<G extends AnyGame = AnyGame> extends TableView<G> {
  choices: Choices & G["choices"];
}

interface Turn<G extends AnyGame = AnyGame> {
  view: ActingView<G>;
  /** The player's unfinished choice. It starts empty in each new position. */
  draft: Record<string, any>;
  send(command: string): Promise<unknown>;
  /** Changes the draft, and draws the controls again. */
  revise(changes: Record<string, unknown>): void;
}

/** Gives the controls for a turn, or for one phase of it. */
type ControlsFor<G extends AnyGame> = (turn: Turn<G>) => Controls;

/** Where things stood just before a step was drawn, and where they stand now. */
interface Stagehand {
  before(selector: string): DOMRect[];
  now(selector: string): Element[];
}

type Burgh<G extends AnyGame> = G["board"]["burghs"][number];

interface GameFace<G extends AnyGame = AnyGame, Place extends PlaceData = PlaceData> {
  /** How to win, said before the first step. */
  goal(rules: Rules): Message;
  /** The size of one place's drawing, in its own units. */
  placeSize(rules: Rules): { width: number; height: number };
  places(burgh: Burgh<G>): Place[];
  drawPlace(place: Place, rules: Rules, burgh: number, mark: Mark): SVGElement;
  describePlace(place: Place, rules: Rules): string;
  /** Shown beside a burgh's name. */
  standing(burgh: Burgh<G>, rules: Rules): HTMLElement;
  /** The dice and whatever else is not in the towers. */
  exhibit(scene: Scene<G>, draft: Turn["draft"]): HTMLElement;
  /** The dice that ended the game, if any did. Once play is over it stands in for `exhibit`. */
  winningThrow?(scene: Scene<G>): HTMLElement[];
  /** Motion and sound for the one step between two scenes. */
  perform(before: Scene<G>, after: Scene<G>, stage: Stagehand): void;
  /** The seat whose tower a step knocked something off, if any. */
  seatStruck(step: ToldStep<G>): number | null;
  controls(turn: Turn<G>): Controls;
  /**
   * Selectors of the controls that lead from a draft to a command: the first that is on the page is
   * the one to press. A verb without its places leaves them to the player.
   */
  nextTaps(command: string, draft: Turn["draft"]): string[];
  dice: GameDice;
  /** The picture on the home page. */
  cover(rules: Rules): SVGElement[];
  /** The picture on each feat's pennant, 48 units square. */
  featPictures?: Record<string, () => Element[]>;
}

/** The colours and counts of the dice that a roll was drawn from. */
type Bag = [colour: string, count: number][];

interface GameDice {
  drawnFromBag(rules: Rules): boolean;
  /** The roll that these draws give, in place of a recorded one. */
  rollAgain(draw: (stop: number) => number, recorded: string, rules: Rules, bag: Bag): string;
}

interface PlaceData {
  place: string;
  /** Whether an attack is aimed at it. */
  target?: boolean;
}
