// A household's players. `docs/formats.md` has the format.

interface Person {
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
  /** The id of an earlier player who, as someone has confirmed, is this same person. */
  sameAs?: string;
}

/** A person as a backup has them. Results go by the start of each game's dice commitment. */
interface PersonWithResults extends Person {
  results: Record<string, GameResult>;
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
  dice: DiceKind;
}

interface HeadStartChoice {
  steps: number[];
  keepEven: boolean;
}
