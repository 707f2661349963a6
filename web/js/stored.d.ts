// Every key of `storage.js`, with its type. Times are milliseconds since 1970.

/** What a household's devices share. On a server, this browser has only a copy. */
interface HouseholdEntries {
  [key: `player.${string}`]: Person;
  /** By the person's id, and then the start of the game's dice commitment. */
  [key: `result.${string}`]: GameResult;
  /** By the game, and then who plays. */
  [key: `head-start.${string}`]: KeptHeadStart;
  [key: `variant.${string}`]: LastVariant;
  /** By the table's id. One that was carried over has only what an earlier release knew. */
  [key: `game.${string}`]: Pick<Listing, "id" | "seen"> & Partial<Listing>;
  /** By the table's id: the file, or the game of a backup, that it was opened from. */
  [key: `source.${string}`]: string;
  /** The latest line-up at any device. A new device starts with it. */
  "line-up": { seats: Seat[] };
}

interface Stored extends HouseholdEntries {
  household: { token: string; steward?: boolean };
  /** Marks an entry that the server has yet to get. Each change gives it a new stamp. */
  [key: `unsent.${string}`]: string;
  [key: `table.${string}`]: HeldTable;
  /** By the table's id, and within that by the game's number. */
  [key: `dice.${string}`]: { games: Record<number, Witness> };
  /** A join or a claim whose answer has not come. */
  [key: `join.${string}`]: { key: string; name: string | null; person?: string };
  [key: `claim.${string}`]: string;
  /** An unfinished choice at a table. It is kept by the tab alone. */
  [key: `draft.${string}`]: { moment: string; draft: Turn["draft"] };
  "own-line-up": { seats: Seat[] };
  /** The id that this device's next new player will have. */
  newcomer: string;
  /** The seat of the line-up that takes the lesson. */
  learner: number;
  "carried-over": true;
  /** The latest closed offer that has been read. */
  told: string;
  kit: {
    paper?: string;
    ink?: string;
    language?: string;
    names?: Record<number, { given: string; typed: string }>;
  };
  language: string;
  theme: string;
  pace: string;
  sound: string;
  speech: string;
  odds: string;
  rolling: string;
}

type Family =
  | `${"player" | "head-start" | "game" | "source" | "unsent" | "table" | "dice"}.`
  | `result.${string}`;

/** A seat's token, which never leaves this browser except to be shown to the server. */
interface HeldTable {
  token: string;
  /** The server has yet to add the table to the household's list. */
  unsent?: boolean;
  /** When it was played, if that was before it came here. */
  seen?: number;
  /** By burgh, at a table whose log does not say who sits there. */
  people?: Record<number, string | undefined>;
}

/** What this browser saw and sent during one game. */
interface Witness {
  /** As first seen. */
  commitment: string;
  /** Everything that it offered, after seeing the commitment. */
  entropy: string[];
  /** The first few hundred that it saw, by their step. */
  rolls: Record<number, string>;
}
