import type { z } from "zod";

/**
 * Who may call a route. `key` takes a bearer key and `gateway` the same key in `X-Keepline-Key`.
 * The others take the session cookie: of any `user`, of a workspace's `member`, or of its `owner`.
 */
export type Access = "public" | "user" | "member" | "owner" | "key" | "gateway";

/** All that is known about a route. Validation, types and OpenAPI follow from it. */
export interface Contract {
  method: "get" | "post" | "put" | "patch" | "delete";
  /** With parameters as in `/api/keys/:id`. */
  path: string;
  access: Access;
  /** The heading under which the reference lists it. */
  tag: string;
  summary: string;
  description?: string;
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** Absent where the reply is a file or a stream. */
  reply?: z.ZodType;
  /** The media type of a reply that is a file. */
  file?: string;
}

export function defineContract<const C extends Contract>(contract: C): C {
  return contract;
}

export type BodyOf<C extends { body: z.ZodType }> = z.input<C["body"]>;
export type QueryOf<C extends { query: z.ZodType }> = z.input<C["query"]>;
export type ReplyOf<C extends { reply: z.ZodType }> = z.output<C["reply"]>;
