import { useState } from "react";
import { useApiMutation } from "../api/hooks.ts";
import { plural } from "../format/numbers.ts";
import { Button } from "../ui/button.tsx";
import { CodeBlock } from "../ui/code-block.tsx";
import { ErrorMessage } from "../ui/error-message.tsx";
import { Field, SelectField } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";

const KINDS = [
  { name: "question", label: "Question", example: "Which test failed first?" },
  { name: "lines", label: "Lines", example: "120-180" },
  { name: "pattern", label: "Pattern", example: "error|timeout" },
  { name: "path", label: "JSON path", example: "items[3].owner" },
] as const;

export function TryExpand({ output, reference }: { output: string; reference: string }) {
  const expand = useApiMutation("POST /api/playground/expand");
  const [kind, setKind] = useState<(typeof KINDS)[number]>(KINDS[0]);
  return (
    <>
      <Form
        className="grid items-end gap-3 sm:grid-cols-[10rem_1fr_auto]"
        onValues={({ text }) =>
          expand.mutate({ body: { ref: reference, output, [kind.name]: text("query") } })
        }
      >
        <SelectField
          label="Get more by"
          onChange={({ target }) => setKind(KINDS[target.selectedIndex] ?? kind)}
        >
          {KINDS.map(({ name, label }) => (
            <option key={name}>{label}</option>
          ))}
        </SelectField>
        <Field label="What the model would ask for" name="query" required placeholder={kind.example} />
        <Button type="submit" disabled={expand.isPending}>
          Expand
        </Button>
      </Form>
      <ErrorMessage error={expand.error} />
      {expand.data && expand.variables.body?.output === output && (
        <CodeBlock label={`Expansion, ${plural(expand.data.tokens, "token")}`} code={expand.data.text} />
      )}
    </>
  );
}
