import type { ExpandRequest, Expansion, ReportEvent, ShrinkRequest, View } from "@keepline/core/protocol";

/** Makes views and expansions: on a server or in this process. A deadline is a time on `performance.now()`. */
export interface Engine {
  shrink(request: ShrinkRequest, deadline: number, replayKey?: string): Promise<View>;
  expand(request: ExpandRequest, deadline: number): Promise<Expansion>;
  /** Only an engine that keeps originals and decisions itself has this. */
  findReplay?(replayKey: string, deadline: number): Promise<View | undefined>;
}

type WithoutId<Event> = Event extends unknown ? Omit<Event, "id"> : never;
export type NewEvent = WithoutId<ReportEvent>;

/** Tells the server what only the client knows. */
export interface Reporter {
  add(event: NewEvent): void;
  flush(): Promise<void>;
  shutdown(): Promise<void>;
}

/** What a client is made of. */
export interface Parts {
  engine: Engine;
  /** Steps in when the engine fails. */
  fallback?: Engine;
  reporter?: Reporter;
  timeoutMs: number;
}
