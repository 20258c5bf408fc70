import { useSearch } from "@tanstack/react-router";
import { Page } from "../ui/page.tsx";
import { PlaygroundFromCall } from "./playground-from-call.tsx";
import { Workbench } from "./workbench.tsx";

export function PlaygroundPage() {
  const { call } = useSearch({ strict: false });
  return (
    <Page
      title="Playground"
      description="See what the model would read. Nothing here is stored, charged or counted."
    >
      {call ? (
        <PlaygroundFromCall key={call} callId={call} />
      ) : (
        <Workbench initial={{ output: "", intent: "" }} />
      )}
    </Page>
  );
}
