// What each game gives the table's page. The `board.py` of each game makes the data.

/** How one plot or tower is marked while a player chooses. */
interface Mark {
  /** The move that a tap stands for. It makes the place glow. */
  label?: string;
  chosen?: boolean;
  /** Drawn instead of what is really there. */
  preview?: any;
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
interface Scene extends Frame {
  rules: Rules;
  winner?: number | null;
  players: Pick<Player, "title" | "burgh">[];
}

interface Controls {
  prompt: string;
  urgent?: boolean;
  actions: import("../dom.js").Child[];
  marks?: Marks;
  /** A tap on a place. Answers with the reason if it is refused. */
  pick?(place: string): string | void;
}

interface Turn {
  view: View;
  /** The player's unfinished choice. It starts empty in each new position. */
  draft: Record<string, any>;
  send(command: string): Promise<unknown>;
  /** Changes the draft, and draws the controls again. */
  revise(changes: Record<string, unknown>): void;
}

/** Where things stood just before a step was drawn, and where they stand now. */
interface Stagehand {
  before(selector: string): DOMRect[];
  now(selector: string): Element[];
}

interface GameFace {
  /** How to win, said before the first step. */
  goal(rules: Rules): Message;
  /** The size of one place's drawing, in its own units. */
  placeSize(rules: Rules): { width: number; height: number };
  places(burgh: any): PlaceData[];
  drawPlace(place: any, rules: Rules, burgh: number, mark: Mark): SVGElement;
  describePlace(place: any, rules: Rules): string;
  /** Shown beside a burgh's name. */
  standing(burgh: any, rules: Rules): HTMLElement;
  /** The dice and whatever else is not in the towers. */
  exhibit(scene: Scene, draft: Turn["draft"]): HTMLElement;
  /** Motion and sound for the one step between two scenes. */
  perform(before: Scene, after: Scene, stage: Stagehand): void;
  controls(turn: Turn): Controls;
  /** The picture on the home page. */
  cover(rules: Rules): SVGElement[];
}

interface DieData {
  text: string;
  value: number;
  face: number;
  colour: string;
  six: boolean;
}

interface PlaceData {
  place: string;
  /** Whether an attack is aimed at it. */
  target?: boolean;
}

interface PlotData extends PlaceData {
  dice: DieData[];
  finished: boolean;
  secured: boolean;
  takes: [number, number] | null;
}

interface TowerData extends PlaceData {
  markers: number;
}
