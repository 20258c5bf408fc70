import type { AgentOutputItem, Model, ModelRequest } from "@openai/agents-core";

/** The same model, which also shows each reply to `onReply` before the framework runs its calls. */
export function watchReplies(model: Model, onReply: (items: readonly AgentOutputItem[]) => void): Model {
  const watching = {
    async getResponse(request: ModelRequest) {
      const response = await model.getResponse(request);
      onReply(response.output);
      return response;
    },
    async *getStreamedResponse(request: ModelRequest) {
      for await (const event of model.getStreamedResponse(request)) {
        if (event.type === "response_done") onReply(event.response.output);
        yield event;
      }
    },
  };
  return new Proxy(model, {
    get(target, key) {
      const member = Reflect.get(Object.hasOwn(watching, key) ? watching : target, key);
      // A model's methods may use its private fields.
      return typeof member === "function" && key !== "constructor" ? member.bind(target) : member;
    },
  });
}
