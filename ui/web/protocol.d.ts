// The messages of docs/dev/class-protocol.md, for the type checker. This file is never sent to a browser.

export type RichText = string | [tag: string, attributes: Record<string, string>, ...parts: RichText[]];

export interface Content {
  text?: RichText;
  picture?: string;
  alt?: string;
}

export interface Question extends Content {
  kind: "single_choice" | "multiple_choice" | "numeric" | "textual" | "ordering" | "matching" | "gaps";
  text: RichText;
  unit?: string;
  exact?: boolean;
  choices: RichText[];
  /** One choice speaks of others by their letters. */
  lettered: boolean;
  choicePictures?: Content[];
  lefts?: Content[];
  gaps?: { choices: RichText[]; values: string[] }[];
  passage?: Content;
}

/** A position, a typed text, several positions, or a text for each gap: for a picked gap, one of its values. */
export type Reply = number | string | number[] | string[];

export interface Answered {
  question: Question;
  number: number;
  reply?: Reply;
  judgement?: { verdict: "right" | "wrong" | "unreadable"; credit: number; near: boolean; parts?: boolean[] };
  solution?: { reply: Reply; text: RichText; explanation?: RichText };
}

export interface DoorView {
  type: "view";
  phase: "door";
  title: string;
  lang: string;
  shut?: "locked" | "ended";
  names: string[];
  taken: number[];
  claiming?: string;
}

export interface PupilView extends Omit<Answered, "question"> {
  type: "view";
  phase: "waiting" | "asked" | "closed" | "revealed" | "finished" | "ended" | "removed";
  title: string;
  lang: string;
  seat: string;
  name: string;
  team?: number;
  total: number;
  round?: number;
  /** Left out if it is the one last sent on this connection. */
  question?: Question;
  ownPace?: boolean;
  test?: boolean;
  paused?: boolean;
  unsaved?: boolean;
  left?: number;
  limit?: number;
  gained?: number;
  void?: boolean;
  points?: number;
  right?: number;
  streak?: number;
  rank?: number;
  mark?: number;
  topMark?: number;
  mistakes?: Answered[];
  ahead: string[];
}

export type View = DoorView | PupilView;

export type Refusal = "no_name" | "taken" | "locked" | "ended" | "full" | "removed" | "denied" | "unreadable" | "late";

export type FromHost =
  View | { type: "ping"; nonce: number } | { type: "refused"; reason: Refusal } | { type: "bye"; reason: string };

export type FromPage =
  | { type: "join" | "claim"; name: string }
  | { type: "withdraw" }
  | { type: "answer"; round: number; reply: Reply }
  | { type: "pass" | "next"; round: number };
