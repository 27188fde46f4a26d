// What the server sends, and what every screen is. Only tsc reads this file.

/** A position with its rules, as an address or a request holds it. */
type Start = { position: string; tiles?: string; lone_tile?: string };

/** What a screen's address holds after its name. */
type Params = Record<string, string | undefined>;

interface View {
  element: HTMLElement;
  /** Called whenever the address names this screen. */
  show(params: Params): void;
  /** Called when the address names another. */
  leave?(): void;
  /** What a key does, by its name in lower case. */
  keys?: Record<string, (() => void) | undefined>;
}

type Step = {
  position: string;
  origin: Cell;
  to_move: Colour;
  winner?: Colour;
  hands: Record<Colour, Strokes[]>;
  stranded: Cell[];
  line: Cell[];
};
type Replay = { steps: Step[]; legal: Move[]; record: string };
type Inspection = { faces: Strokes[]; step?: Step; fault?: { kind: string; detail: string; cells?: Cell[] } };
type Opened = Start & { title?: string; max?: number; key?: Move; moves?: Move[]; shown: string; fault?: string };
type Headway = { done: number; total?: number; depth?: number; attempts?: number; moves?: number };

type Value = { result: "win" | "loss" | "open" | "unknown"; in?: number };
type MoveValue = Value & { move: Move };
type Analysis = Value & { moves: MoveValue[] };
type Flaw = { kind: string; after?: Move[]; moves?: Move[] };
type Check = {
  sound: boolean;
  result: "win" | "save" | "none" | "unknown";
  win_in?: number;
  save_in?: number;
  unique?: string;
  keys?: Move[];
  line?: Move[];
  flaws: Flaw[];
  more_duals?: boolean;
};
type Note = { text: string; moves?: Move[] };
type Findings = {
  check?: Check;
  lesson?: { idea: string; difficulty: number; themes: string[]; key: Note; variations?: Note[]; try?: Note };
  analysis?: Analysis & { threats?: Move[]; threat_in?: number; line?: Move[] };
};
type Change = { kind: string; from?: Cell; to?: Cell };
type Claim = { position: string; win_in?: number; save_in?: number };
type Version = Claim & { origin?: Cell; unique?: string; keys: Move[]; changes: Change[] };
type PlayedMove = MoveValue & { player: Colour; mark?: string; better?: Move[]; best?: Value };
type Review = { max: number; moves: PlayedMove[]; winner?: Colour; losing_move?: number; lost_by?: number };

/** A proved puzzle. Its text is its file. */
type PackPuzzle = Start & Claim & { id: string; text: string; title?: string; difficulty: number; themes?: string[] };

/** What the page is served with. */
type Facts = {
  messages: Messages;
  languages: Record<string, string>;
  packs: { name: string; title: string; introduction: string; puzzles: number; position: string; first_edition: boolean }[];
  themes: Record<string, string>;
  faces: Strokes[];
  max_n: number;
  max_items: number;
  max_body: number;
  max_level: number;
  max_difficulty: number;
};
