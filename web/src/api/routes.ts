import type * as contracts from "@keepline/core/contracts";
import type { BodyOf, Contract, QueryOf, ReplyOf } from "@keepline/core/contracts";

type AnyContract = Extract<(typeof contracts)[keyof typeof contracts], Contract>;
type ContractByRoute = { [C in AnyContract as `${Uppercase<C["method"]>} ${C["path"]}`]: C };
type Schema = NonNullable<Contract["body"]>;

/** A method and a path, as in "DELETE /api/keys/:id". Only types are imported, so zod stays out of the page. */
export type Route = keyof ContractByRoute;

export type Reply<R extends Route> = ContractByRoute[R] extends infer C extends { reply: Schema }
  ? ReplyOf<C>
  : never;
export type Body<R extends Route> = ContractByRoute[R] extends infer C extends { body: Schema }
  ? BodyOf<C>
  : never;
export type Query<R extends Route> = ContractByRoute[R] extends infer C extends { query: Schema }
  ? QueryOf<C>
  : never;

export interface Input<R extends Route> {
  /** The value of the path's parameter. */
  param?: string;
  query?: Query<R>;
  body?: Body<R>;
}
