import { queryOptions } from "@tanstack/react-query";
import { send } from "../api/client.ts";

export function originalQuery(callId: string) {
  return queryOptions({
    queryKey: ["original", callId],
    async queryFn({ signal }) {
      const response = await send("GET /api/calls/:id/original", { param: callId }, signal);
      // Dropping a byte-order mark, as `response.text()` does, would shift every kept range.
      return new TextDecoder("utf-8", { ignoreBOM: true }).decode(await response.arrayBuffer());
    },
    // An original never changes, and is too large to keep once it is off screen.
    staleTime: "static",
    gcTime: 2000,
  });
}
