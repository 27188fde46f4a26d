// What the server sends, and what every screen is. Only tsc reads this file.

/** A position with its rules, as an address or a request holds it. Origin names its top left cell, if that is not a1. */
type Start = { position: string; origin?: Cell; tiles?: string; lone_tile?: string };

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
  hands?: Record<Colour, Strokes[]>;
  stranded?: Cell[];
  line?: Cell[];
};
type Replay = { steps: Step[]; legal: Move[]; record: string; illegal?: string };
type Fault = { kind: string; detail?: string; cells?: Cell[] };
type Inspection = { faces: Strokes[]; step?: Step; fault?: Fault };
type Opened = { start: Start; title: string; max: number; key?: Move; moves?: Move[]; resigned?: Colour; shown: string; fault?: string };
type Headway = { done: number; total?: number; depth?: number; attempts?: number; moves?: number };

type Value = { result: "win" | "loss" | "open" | "unknown"; in?: number };
type MoveValue = Value & { move: Move };
type Analysis = Value & { moves: MoveValue[]; threats?: Move[]; threat_in?: number; line?: Move[] };
type Flaw = { kind: string; after?: Move[]; moves?: Move[] };
type Check = {
  sound: boolean;
  result: "win" | "save" | "none" | "unknown";
  win_in?: number;
  save_in?: number;
  holds?: boolean;
  unique?: string;
  keys?: Move[];
  line?: Move[];
  flaws: Flaw[];
  more_duals?: boolean;
  other_reading?: Check;
  no_win_within?: number;
  no_save_within?: number;
  engine: "sat" | "search";
};
type Note = { text: string; moves?: Move[] };
type Findings = {
  check?: Check;
  save?: Check;
  other_analysis?: Analysis;
  lesson?: { idea: string; lines?: Cell[][]; cut_off?: Cell[]; difficulty: number; themes: string[]; key: Note; variations?: Note[]; try?: Note };
  analysis?: Analysis;
};
type Change = { kind: string; from?: Cell; to?: Cell };
type Claim = { position: string; win_in?: number; save_in?: number };
type Version = Claim & { origin?: Cell; unique?: string; keys: Move[]; changes: Change[] };
type PlayedMove = MoveValue & { player: Colour; within: number; mark?: string; better?: Move[]; best?: Value };
type Review = { max: number; moves: PlayedMove[]; deeper?: PlayedMove; losing_move?: number; lost_by?: number };

/** A puzzle of the pack, or with a fault, a file that cannot be read. */
type PackPuzzle = Start & Claim & { id: string; file: string; fault?: string; title?: string; chapter?: string; difficulty?: number; themes?: string[] };
/** Undo holds the step that would be taken back, if there is one. */
type Listing = { folder: string; title: string; author: string; puzzles: PackPuzzle[]; undo: { dropped?: string[] }[] | null };
/** Puzzles are named by their files, which stay right whatever another tab does. */
type Edit = { drop?: string[]; move?: string; to?: string; sort?: boolean; undo?: boolean; title?: string; author?: string };
type PuzzleFile = { id: string; text: string; sound: boolean; flaws: Flaw[] | null; keys: Move[] | null };
/** The ids of the puzzles that were added, and a sentence for each of the others. */
type Intake = { added: string[]; left_out: string[] };

/** What the page is served with. */
type Facts = {
  messages: Messages;
  languages: Record<string, string>;
  packs: { name: string; title: string; introduction: string; keys: string[]; position: string }[];
  themes: Record<string, string>;
  faces: Strokes[];
  max_n: number;
  max_items: number;
  max_body: number;
  max_level: number;
  max_difficulty: number;
};
