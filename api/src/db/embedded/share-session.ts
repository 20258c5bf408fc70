import type { Socket } from "node:net";
import type { PGlite } from "@electric-sql/pglite";

const [QUERY, SYNC, TERMINATE, READY, IDLE] = Buffer.from("QSXZI");
const SYNC_MESSAGE = Buffer.from("S\0\0\0\x04");
const ROLLBACK_MESSAGE = Buffer.from("Q\0\0\0\x0drollback\0");

/**
 * Lets Postgres clients use PGlite, which has a single session. A client keeps the session from its
 * first message until it is idle again, so that one's statements never land in another's transaction.
 */
export function shareSession(pglite: PGlite): (socket: Socket) => void {
  const waiting = new Map<Socket, Buffer[]>();
  let holder: Socket | undefined;

  function serve(): void {
    for (;;) {
      const socket = holder ?? waiting.keys().next().value;
      const messages = socket && waiting.get(socket);
      if (!messages) return;
      // A round ends with the message that asks for the session's state.
      const last = messages.findIndex(([type]) => type === SYNC || type === QUERY || type === 0);
      const round = messages.splice(0, last < 0 ? messages.length : last + 1);
      waiting.delete(socket);
      if (messages.length > 0) waiting.set(socket, messages);
      const reply = Buffer.from(pglite.execProtocolRawSync(Buffer.concat(round)));
      holder = last >= 0 && reply.at(-6) === READY && reply.at(-1) === IDLE ? undefined : socket;
      socket.write(reply);
    }
  }

  return (socket) => {
    socket.on("error", () => socket.destroy());
    socket.on("close", () => {
      waiting.delete(socket);
      if (holder !== socket) return;
      // Rolls back first: a bare Sync would commit the half of a round that was sent.
      pglite.execProtocolRawSync(Buffer.concat([ROLLBACK_MESSAGE, SYNC_MESSAGE, ROLLBACK_MESSAGE]));
      holder = undefined;
      serve();
    });
    readMessages(socket, (messages) => {
      const wanted = messages.filter(([type]) => type !== TERMINATE);
      if (wanted.length > 0) waiting.set(socket, (waiting.get(socket) ?? []).concat(wanted));
      serve();
    });
  };
}

/** Each message is a type byte and a length that counts itself. The first has no type, so it starts with 0. */
function readMessages(socket: Socket, onMessages: (messages: Buffer[]) => void): void {
  let needed = 5;
  let head: Buffer = Buffer.alloc(0);
  socket.on("readable", () => {
    const messages: Buffer[] = [];
    for (let part = socket.read(needed); part?.length === needed; part = socket.read(needed)) {
      head = Buffer.concat([head, part]);
      const length = head[0] === 0 ? head.readInt32BE(0) : head.readInt32BE(1) + 1;
      needed = length - head.length;
      if (needed > 0) continue;
      messages.push(head);
      [head, needed] = [Buffer.alloc(0), 5];
    }
    onMessages(messages);
  });
}
