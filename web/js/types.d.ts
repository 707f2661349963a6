// The page's own types. What the Python side sends is in `wire.d.ts`.

type Param = Message["params"][string];
type Session = import("./table/session.js").Session;
type DiceKind = TableView["dice"];

/** A child of an element. Null, undefined and false are left out. */
type Child = Node | string | number | null | undefined | false;
type Content = Child | Child[];
type Attributes = Record<string, unknown>;

/** Enough to show a player: a title and a banner. */
type NamedPlayer = Pick<Player, "title" | "burgh">;

/** What a new table is to be. Without `seats`, a record's players take them. */
interface Opening {
  game?: string;
  rules?: Rules;
  seats?: TakenSeat[];
  first?: number;
  dice?: DiceKind;
  start?: string;
  head_start?: number[];
  keep_it_even?: boolean;
  record?: object;
}

/** All that describes a game apart from who plays it. It travels whole, also in an address. */
interface Setup extends Variant {
  dice: DiceKind;
  keep_it_even: boolean;
  /** Which of the seats, as `head_start` lists them, starts. 0 draws lots. */
  first: number;
}

interface CallOptions {
  /** Sent as JSON, or as it is if it is a Blob. */
  body?: unknown;
  token?: string | null;
  /** The token of this browser's household. */
  household?: string;
  signal?: AbortSignal;
}

interface TableListener {
  /** `isFirst` marks the view with which a connection begins. */
  view(view: View, isFirst?: boolean): void;
  connected(connected: boolean): void;
  /** The table cannot be had, and trying again will not help. */
  lost(error: Error): void;
  /** Any other message, such as a reaction. */
  other(message: ServerMessage): void;
}

interface TableLink {
  command(command: string, version: number): Promise<View>;
  send(message: ClientMessage): void;
  close(): void;
}

/** All that the front end asks of whatever runs the Python side. */
interface Transport {
  call(method: string, path: string, options?: CallOptions): Promise<any>;
  connect(id: string, token: string | null, listener: TableListener): TableLink;
  /** Deletes a table, where the transport keeps its tables in this browser. */
  forget?(id: string): Promise<void>;
}

interface Visit {
  /** The groups of the route's pattern. */
  parts: string[];
  query: URLSearchParams;
  /** Aborted when the visitor leaves the page. */
  signal: AbortSignal;
}

interface Route {
  pattern: RegExp;
  page(visit: Visit): HTMLElement | Promise<HTMLElement>;
}

/** Who plays, in order. */
type Company = Pick<TakenSeat, "name" | "burgh">[];

interface Action {
  label: string;
  /** A name from `art/icons.js`, or the path data of a 24-unit line drawing. */
  icon?: string;
  run(): unknown;
}

/** What a feature may use of an open table. */
interface OpenTable {
  session: Session;
  /** For buttons beside Undo. */
  tools: HTMLElement;
  /** This holds the cards that cover the board. */
  overlay: HTMLElement;
  area: import("./table/play-area.js").PlayArea;
  signal: AbortSignal;
}

/** The default export of `features/NAME/index.js`. */
interface Feature {
  /** Runs once, when the words have loaded and before the first page is drawn. */
  start?(): void;
  routes?: Route[];
  /** Offered at the very top of the home page, for what a guest must find at once. */
  mastheadActions?(): Action[];
  /** Offered on the home page, in the grown-ups' fold. */
  homeActions?(): Action[];
  /** Offered on a game's card on the home page, where a child sees it. */
  cardActions?(setup: Setup): Action[];
  /** Offered for each game in the grown-ups' fold. */
  gameActions?(setup: Setup): Action[];
  /** Offered wherever a variant is shown: beside its settings, and in a table's menu. */
  variantActions?(setup: Setup, company: Company): Action[];
  /** Offered on the page of a variant's rules. */
  rulesActions?(setup: Setup): Action[];
  /** Offered for a record that has been opened from a file. */
  fileActions?(file: File): Action[];
  /** Offered in a table's menu. */
  tableActions?(session: Session): Action[];
  /** Offered when a game is over. */
  endingActions?(session: Session): Action[];
  /** Offered in the bar of a replay. */
  replayActions?(session: Session, game: View): Required<Action>[];
  /** More kinds of seat for the form, by the value sent in `seats`. */
  seatKinds?(): { value: string; label: string }[];
  /** Runs before a table is opened. Answering false calls it off. */
  beforeOpening?(opening: Opening): Promise<boolean>;
  /** Runs once a table's page has its first view. */
  atTable?(table: OpenTable): void;
  /** The same for a replay or a review. */
  atReplay?(session: Session, overlay: HTMLElement): void;
}
