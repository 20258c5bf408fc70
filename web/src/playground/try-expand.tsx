import { useApiMutation } from "../api/hooks.ts";
import { plural } from "../format/numbers.ts";
import { Button } from "../ui/button.tsx";
import { CodeBlock } from "../ui/code-block.tsx";
import { ErrorMessage } from "../ui/error-message.tsx";
import { Field, SelectField } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";

export function TryExpand({ output, reference }: { output: string; reference: string }) {
  const expand = useApiMutation("POST /api/playground/expand");
  return (
    <>
      <Form
        className="grid items-end gap-3 sm:grid-cols-[10rem_1fr_auto]"
        onValues={({ text }) =>
          expand.mutate({ body: { ref: reference, output, [text("by")]: text("query") } })
        }
      >
        <SelectField label="Get more by" name="by">
          <option value="question">Question</option>
          <option value="lines">Lines</option>
          <option value="pattern">Pattern</option>
          <option value="path">JSON path</option>
        </SelectField>
        <Field label="What the model would ask for" name="query" required />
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
