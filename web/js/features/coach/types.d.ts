type CoachPlayers = Pick<Player, "title" | "burgh">[];
