import type { ReactNode } from "react";
import { useApiMutation } from "../api/hooks.ts";
import { setSearch, useSearch } from "../navigation/search.ts";
import { NewKey } from "../settings/new-key.tsx";
import { Button } from "../ui/button.tsx";
import { CodeBlock } from "../ui/code-block.tsx";
import { ErrorMessage } from "../ui/error-message.tsx";
import { Page } from "../ui/page.tsx";
import { Segmented } from "../ui/segmented.tsx";
import { INTEGRATIONS } from "./integrations.ts";
import { LiveCheck } from "./live-check.tsx";

const OPTIONS = INTEGRATIONS.map(({ id, label }) => ({ value: id, label }));

export function SetupPage() {
  const { via } = useSearch();
  const integration = INTEGRATIONS.find(({ id }) => id === via) ?? INTEGRATIONS[0];
  const createKey = useApiMutation("POST /api/keys");
  const key = createKey.data?.key;

  return (
    <Page title="Connect an agent" description="Three steps, and your savings show up here.">
      <ol className="card divide-y">
        <Step number={1} title="Create a key" description="It lets an agent reach this workspace.">
          {key ? (
            <NewKey value={key} />
          ) : (
            <Button
              variant="primary"
              className="w-fit"
              disabled={createKey.isPending}
              onClick={() => createKey.mutate({ body: { name: integration.label } })}
            >
              Create key
            </Button>
          )}
          <ErrorMessage error={createKey.error} />
        </Step>
        <Step number={2} title="Copy the snippet" description={withCode(integration.summary)}>
          <Segmented
            label="Integration"
            options={OPTIONS}
            value={integration.id}
            onChange={(id) => setSearch({ via: id }, { replace: true })}
          />
          {integration.snippets({ url: location.origin, key: key ?? "YOUR_KEY" }).map((snippet) => (
            <CodeBlock key={snippet.label} {...snippet} />
          ))}
        </Step>
        <Step number={3} title="Run it" description={withCode(integration.run)}>
          <LiveCheck />
        </Step>
      </ol>
    </Page>
  );
}

/** Sets what stands between backticks as code. */
function withCode(sentence: string): ReactNode {
  return sentence.split("`").map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <code key={part} className="code text-ink">
        {part}
      </code>
    ),
  );
}

interface StepProps {
  number: number;
  title: string;
  description: ReactNode;
  children: ReactNode;
}

function Step({ number, title, description, children }: StepProps) {
  return (
    <li className="grid grid-cols-1 gap-x-8 gap-y-4 p-5 md:grid-cols-[16rem_minmax(0,1fr)] md:p-6">
      <div className="flex gap-3">
        <span className="grid size-6 shrink-0 place-items-center rounded-full bg-marker text-xs font-semibold text-pine">
          {number}
        </span>
        <div>
          <h2 className="text-[0.9375rem]/6 font-semibold">{title}</h2>
          <p className="text-muted">{description}</p>
        </div>
      </div>
      <div className="grid grid-cols-1 content-center gap-3">{children}</div>
    </li>
  );
}
