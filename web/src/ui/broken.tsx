import { Button } from "./button.tsx";
import { Empty } from "./empty.tsx";
import { Centered } from "./query-state.tsx";

/** Most often the server is away or was upgraded, and a part of the old dashboard can no longer be fetched. */
export function Broken({ height }: { height: number }) {
  return (
    <Centered height={height}>
      <Empty
        title="This could not be shown"
        action={<Button onClick={() => location.reload()}>Reload</Button>}
      >
        The server may be away, or was just upgraded.
      </Empty>
    </Centered>
  );
}
