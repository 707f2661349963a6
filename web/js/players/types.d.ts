// What the device stores about its players. `docs/players.md` has the format.

interface Person {
  format: 1;
  id: string;
  /** Empty for someone who goes by their burgh. */
  name: string;
  burgh: number;
  /** Milliseconds since 1970. */
  created: number;
  /** When the name or banner was last chosen, or 0 if never. */
  changed: number;
  /** The level that they last played alone. */
  rival?: string;
  /** By the start of each game's dice commitment, so that no game counts twice. */
  results: Record<string, GameResult>;
}

interface GameResult {
  game: string;
  at: number;
  /** The table's version. After an undo, a later result replaces an earlier one. */
  version: number;
  won: boolean;
  feats: string[];
  /** The levels of the bots at the table. */
  rivals: string[];
}

/** A `human` seat with no `person` is a guest's. */
interface Seat {
  kind: string;
  person?: string;
}

/** A seat as a table will have it. */
interface TakenSeat extends Seat {
  name: string | null;
  burgh: number;
}

/** How one of the games was last played. `rules` leaves out the number of players. */
interface LastVariant {
  rules: Rules;
  said: Message[];
  dice: "server" | "real";
}

interface HeadStartChoice {
  steps: number[];
  keepEven: boolean;
}

/** `who` is sorted, and the other lists follow it. Only games at `table` slide the steps. */
interface KeptHeadStart extends HeadStartChoice {
  game: string;
  who: string[];
  changed: number;
  table?: string;
  burghs?: number[];
}
