// What `table/coaching.py` sends.

interface CoachBasis {
  basis: "exact" | "bounds" | "estimate";
  solvable: boolean;
  way_to_exact: Message | null;
}

/** With bounds, `chance` is only their middle. */
interface CoachFigure {
  chance: number;
  bounds: [number, number] | null;
}

/** A move or a roll, and the position that it leads to. */
interface CoachLine extends CoachFigure {
  position: string;
  label: Message;
}

interface CoachHint extends CoachBasis {
  position: string;
  seat: number;
  winner: number | null;
  seats: CoachFigure[];
  moves: (CoachLine & { move: string; why: Message })[];
  rolls: (CoachLine & { odds: number })[];
  caveat: Message | null;
}

interface CoachChoice {
  value: string;
  label: Message;
  die: DieData | null;
}

interface CoachAnalysis extends CoachHint, Frame {
  tools: CoachChoice[];
  fields: { name: string; label: Message; value: string; choices: CoachChoice[] }[];
}

interface CoachMistake {
  step: number;
  seat: number;
  position: string;
  played: string;
  better: string;
  cost: number;
  mark: string;
  played_label: Message;
  better_label: Message;
  why: Message;
}

interface CoachReview extends CoachBasis {
  steps: number;
  result: View["result"];
  spread: number;
  seats: Record<string, number>[];
  mistakes: CoachMistake[];
  chances: number[][];
  gains: number[];
}

type CoachPlayers = Pick<Player, "title" | "burgh">[];
