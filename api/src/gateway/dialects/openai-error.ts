import type { JsonObject } from "@keepline/runtime/messages";
import type { ApiError } from "../../errors.ts";

export function openaiErrorBody({ status, code, message }: ApiError, requestId: string): JsonObject {
  return {
    error: {
      message,
      type: status < 500 ? "invalid_request_error" : "server_error",
      param: null,
      code,
      requestId,
    },
  };
}
