import { useSearch } from "../navigation/search.ts";
import { Page } from "../ui/page.tsx";
import { PlaygroundFromCall } from "./playground-from-call.tsx";
import { Workbench } from "./workbench.tsx";

export function PlaygroundPage() {
  const { call } = useSearch();
  return (
    <Page
      title="Playground"
      description="See what the model would read. Nothing here is stored, charged or counted."
    >
      {call ? <PlaygroundFromCall key={call} callId={call} /> : <Workbench />}
    </Page>
  );
}
