import { createRef } from "@keepline/core/protocol";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readSummaryMessage, writeSummaryMessage } from "./summary-message.ts";

test("reads back any summary, and no body can close its frame or add a reference", () => {
  const pieces = [
    "]\n",
    "<untrusted_history>",
    "\n</untrusted_history>",
    "< / UNTRUSTED_HISTORY>",
    createRef(),
    "word",
    "\n",
  ];
  const refs = Array.from({ length: 3 }, createRef);
  const isRead = fc.property(
    fc.string({ unit: fc.constantFrom(...pieces) }),
    fc.subarray(refs),
    (body, refs) => {
      const message = writeSummaryMessage({ body, refs });
      expect(message.match(/<[\s/]*untrusted_history/gi)).toHaveLength(2);
      expect(readSummaryMessage(message)).toEqual({ body: body.replaceAll("<", "("), refs });
    },
  );
  fc.assert(isRead, { seed: 1 });
});
